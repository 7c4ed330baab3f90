package io.skep.benchmarks;

/** What can be measured. */
enum Product {
  SKEP("Skep"),
  /** It needs {@code SPARK_HOME}. */
  SKEP_ON_SPARK("Skep on Spark"),
  DUCKDB("bare DuckDB"),
  HIVE("Hive"),
  SPARK("Spark"),
  TRINO("Trino");

  private final String label;

  Product(String label) {
    this.label = label;
  }

  String label() {
    return label;
  }
}
