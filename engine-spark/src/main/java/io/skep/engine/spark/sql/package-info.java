/** What is Spark's own in the SQL that plans become. */
@NullMarked
package io.skep.engine.spark.sql;

import org.jspecify.annotations.NullMarked;
