/** Measures what each built-in function costs. */
@NullMarked
package io.skep.benchmarks.functions;

import org.jspecify.annotations.NullMarked;
