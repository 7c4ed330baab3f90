/** Encodes records as JSON. */
@NullMarked
package io.skep.metastore.json;

import org.jspecify.annotations.NullMarked;
