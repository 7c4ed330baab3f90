/** Lets DuckDB call Java: scalar functions, aggregates and scans. */
@NullMarked
package io.skep.engine.duckdb.call;

import org.jspecify.annotations.NullMarked;
