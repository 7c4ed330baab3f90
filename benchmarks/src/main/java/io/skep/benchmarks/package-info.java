/** Runs workloads on Skep and on its peers, checks that the answers agree, and prints ratios. */
@NullMarked
package io.skep.benchmarks;

import org.jspecify.annotations.NullMarked;
