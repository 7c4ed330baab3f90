/** Casts, and the common types of mixed values. */
@NullMarked
package io.skep.hiveql.function.cast;

import org.jspecify.annotations.NullMarked;
