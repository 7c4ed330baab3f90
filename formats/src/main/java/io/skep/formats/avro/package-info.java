/** Avro container files. */
@NullMarked
package io.skep.formats.avro;

import org.jspecify.annotations.NullMarked;
