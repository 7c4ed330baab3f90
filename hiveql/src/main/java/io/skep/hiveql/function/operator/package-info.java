/** Arithmetic, comparison and logic. */
@NullMarked
package io.skep.hiveql.function.operator;

import org.jspecify.annotations.NullMarked;
