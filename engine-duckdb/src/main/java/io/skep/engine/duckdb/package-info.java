/** The local engine: DuckDB, in process. */
@NullMarked
package io.skep.engine.duckdb;

import org.jspecify.annotations.NullMarked;
