/** Writes plans as DuckDB's SQL. No user's text gets into it except as a quoted constant. */
@NullMarked
package io.skep.engine.duckdb.sql;

import org.jspecify.annotations.NullMarked;
