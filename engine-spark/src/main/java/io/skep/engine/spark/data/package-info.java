/** Moves values between Skep's vectors and Spark's rows. */
@NullMarked
package io.skep.engine.spark.data;

import org.jspecify.annotations.NullMarked;
