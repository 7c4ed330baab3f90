/** Functions over numbers. */
@NullMarked
package io.skep.hiveql.function.math;

import org.jspecify.annotations.NullMarked;
