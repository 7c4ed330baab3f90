/** Takes users' jars and scripts from the server's disk to the executors. */
@NullMarked
package io.skep.engine.spark.ship;

import org.jspecify.annotations.NullMarked;
