/** Column batches: the form in which rows pass between formats, functions, engines and results. */
@NullMarked
package io.skep.core.vector;

import org.jspecify.annotations.NullMarked;
