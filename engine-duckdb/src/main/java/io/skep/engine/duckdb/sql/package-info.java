/** What is DuckDB's own in the SQL that plans become. */
@NullMarked
package io.skep.engine.duckdb.sql;

import org.jspecify.annotations.NullMarked;
