package io.skep.benchmarks;

import io.skep.hiveql.parse.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The folder of TPC-H's files, table definitions and queries. */
record TpchData(Path folder) {
  static final List<String> TABLES =
      List.of("customer", "lineitem", "nation", "orders", "part", "partsupp", "region", "supplier");

  /** The 22 queries, by name. */
  SortedMap<String, String> queries() throws IOException {
    SortedMap<String, String> queries = new TreeMap<>();
    for (int number = 1; number <= 22; number++) {
      String name = "q%02d".formatted(number);
      queries.put(name, Files.readString(folder.resolve("queries/" + name + ".sql")));
    }
    return queries;
  }

  List<String> definitions(String format, Product product) throws IOException {
    if (product == Product.DUCKDB) {
      return Stream.concat(
              Stream.of("create schema tpch_parquet"),
              TABLES.stream()
                  .map(
                      table ->
                          "create view tpch_parquet.%s as from read_parquet('%s/*')"
                              .formatted(table, folder.resolve("parquet/" + table))))
          .toList();
    }
    String file = "tables-%s.%s.sql".formatted(format, product == Product.TRINO ? "trino" : "hive");
    return Script.split(Files.readString(folder.resolve(file))).all().stream()
        .map(Script.Piece::text)
        .toList();
  }
}
