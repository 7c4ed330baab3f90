/** Describes plans to people and tools, for EXPLAIN. */
@NullMarked
package io.skep.hiveql.explain;

import org.jspecify.annotations.NullMarked;
