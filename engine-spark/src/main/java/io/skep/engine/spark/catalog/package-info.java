/** Offers Skep's scans and functions to Spark, through its connector interfaces. */
@NullMarked
package io.skep.engine.spark.catalog;

import org.jspecify.annotations.NullMarked;
