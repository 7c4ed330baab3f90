/** Hashes, checksums and encodings. */
@NullMarked
package io.skep.hiveql.function.hash;

import org.jspecify.annotations.NullMarked;
