/** A thin binding of DuckDB's C API, and the only package that makes native calls. */
@NullMarked
package io.skep.engine.duckdb.capi;

import org.jspecify.annotations.NullMarked;
