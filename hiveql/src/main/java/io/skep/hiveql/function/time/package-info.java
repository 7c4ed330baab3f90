/** Functions over dates and times, in the proleptic Gregorian calendar. */
@NullMarked
package io.skep.hiveql.function.time;

import org.jspecify.annotations.NullMarked;
