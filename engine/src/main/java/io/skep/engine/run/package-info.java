/** Runs a plan's fragments in order, and takes their rows to the sinks. */
@NullMarked
package io.skep.engine.run;

import org.jspecify.annotations.NullMarked;
