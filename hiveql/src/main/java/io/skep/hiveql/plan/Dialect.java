package io.skep.hiveql.plan;

/**
 * An engine's expression language. A function's native form is a template in it, with {@code {0}},
 * {@code {1}} and so on for the arguments. Templates are Skep's own text, never a user's.
 */
public enum Dialect {
  /**
   * DuckDB's SQL. Numbers, BOOLEAN, DATE, arrays and maps have DuckDB's types of the same names;
   * text is VARCHAR and binary is BLOB. A struct's fields are named {@code f0}, {@code f1} and so
   * on. Other types are the engine's own affair: a template may pass them on and compare them, and
   * only a kernel may compute with them. The engine casts a template's value to the return type.
   */
  DUCKDB,

  /** Spark's SQL in ANSI mode, with the same conventions. */
  SPARK
}
