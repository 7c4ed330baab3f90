/** The server's side of the Spark engine, whose driver is a process of its own. */
@NullMarked
package io.skep.engine.cluster;

import org.jspecify.annotations.NullMarked;
