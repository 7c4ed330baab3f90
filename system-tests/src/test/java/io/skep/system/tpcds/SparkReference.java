package io.skep.system.tpcds;

import io.skep.benchmarks.Tpcds;
import io.skep.system.ApacheJars;
import io.skep.system.Shared;
import io.skep.system.Sql;
import io.trino.tpcds.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;

/** TPC-DS as Parquet files that Spark wrote, and Spark's answers. Both are made once and kept. */
record SparkReference(Path directory) {
  static SparkReference prepare() throws IOException, SQLException {
    String tools = Objects.requireNonNullElse(System.getenv("CI_TOOLS"), "target");
    SparkReference reference = new SparkReference(Path.of(tools, "tpcds-sf1").toAbsolutePath());
    if (!Tpcds.queryNames().stream().map(reference::answerFile).allMatch(Files::exists)) {
      reference.make();
    }
    return reference;
  }

  /** Declares the tables, in words that both Skep and Spark take. */
  void declareTables(Connection connection) throws SQLException {
    for (Table table : Tpcds.tables()) {
      Sql.execute(
          connection,
          "drop table if exists " + table.getName(),
          "create external table %s %s stored as parquet location '%s'"
              .formatted(table.getName(), Tpcds.columns(table), parquet(table).toUri()));
    }
  }

  static String query(String name) throws IOException {
    return Tpcds.query(name, ApacheJars.loader("tpcds-queries"));
  }

  List<String> answer(String query) throws IOException {
    return Files.readAllLines(answerFile(query));
  }

  private void make() throws IOException, SQLException {
    Files.createDirectories(directory.resolve("answers"));
    List<Table> missing =
        Tpcds.tables().stream()
            .filter(table -> !Files.exists(parquet(table).resolve("_SUCCESS")))
            .toList();
    for (Table table : missing) {
      Tpcds.generate(table, text(table));
    }
    try (Connection spark = ApacheJars.connect(Shared.peer("spark", "start"))) {
      Sql.execute(spark, "create database if not exists tpcds", "use tpcds");
      for (Table table : missing) {
        convert(table, spark);
      }
      declareTables(spark);
      for (String query : Tpcds.queryNames()) {
        if (!Files.exists(answerFile(query))) {
          Files.write(answerFile(query), Sql.rows(spark, query(query)));
        }
      }
    } finally {
      Shared.peer("spark", "stop");
    }
  }

  private void convert(Table table, Connection spark) throws IOException, SQLException {
    Sql.execute(
        spark,
        """
        create or replace temporary view generated %s using csv
        options (path '%s', sep '\\u0001', nullValue '\\\\N', quote '')
        """
            .formatted(Tpcds.columns(table), text(table).toUri()),
        "insert overwrite directory '%s' using parquet select * from generated"
            .formatted(parquet(table).toUri()));
    Files.delete(text(table));
  }

  private Path text(Table table) {
    return directory.resolve(table.getName() + ".txt");
  }

  private Path parquet(Table table) {
    return directory.resolve(table.getName());
  }

  private Path answerFile(String query) {
    return directory.resolve("answers").resolve(query + ".txt");
  }
}
