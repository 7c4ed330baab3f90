/** Turns the rows of a writing fragment into staged files. */
@NullMarked
package io.skep.engine.write;

import org.jspecify.annotations.NullMarked;
