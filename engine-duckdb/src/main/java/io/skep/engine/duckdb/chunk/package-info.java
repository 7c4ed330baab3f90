/** Copies values between Skep's vectors and DuckDB's. */
@NullMarked
package io.skep.engine.duckdb.chunk;

import org.jspecify.annotations.NullMarked;
