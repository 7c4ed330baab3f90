/** What runs on Spark's executors. */
@NullMarked
package io.skep.engine.spark.task;

import org.jspecify.annotations.NullMarked;
