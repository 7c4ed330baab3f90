/** The interface that an engine implements, and what engines share. */
@NullMarked
package io.skep.engine;

import org.jspecify.annotations.NullMarked;
