/** The Spark driver: it takes plans from the server and runs them as Spark jobs. */
@NullMarked
package io.skep.engine.spark;

import org.jspecify.annotations.NullMarked;
