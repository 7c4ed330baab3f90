package io.skep.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.trino.tpcds.Results;
import io.trino.tpcds.Session;
import io.trino.tpcds.Table;
import io.trino.tpcds.column.Column;
import io.trino.tpcds.column.ColumnType;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tables and queries of TPC-DS at scale 1. */
public final class Tpcds {
  /** These queries come in two parts. */
  private static final Set<Integer> TWOFOLD = Set.of(14, 23, 24, 39);

  private Tpcds() {}

  public static List<Table> tables() {
    return Table.getBaseTables().stream().filter(table -> table != Table.DBGEN_VERSION).toList();
  }

  public static List<String> queryNames() {
    return IntStream.rangeClosed(1, 99)
        .boxed()
        .flatMap(n -> TWOFOLD.contains(n) ? Stream.of(n + "a", n + "b") : Stream.of("" + n))
        .map(number -> "q" + number)
        .toList();
  }

  /** A query's text, from the jar of Spark's SQL tests. */
  public static String query(String name, ClassLoader sparkTests) throws IOException {
    try (InputStream text = sparkTests.getResourceAsStream("tpcds/" + name + ".sql")) {
      // The generator follows a later version of the schema than the queries do.
      return new String(text.readAllBytes(), UTF_8)
          .replaceAll("c_last_review_date\\b", "c_last_review_date_sk");
    }
  }

  /** The column list of CREATE TABLE, in types that Hive and Spark share. */
  public static String columns(Table table) {
    return Stream.of(table.getColumns())
        .map(column -> column.getName() + " " + type(column))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  /** Writes a table in Hive's default text format. */
  public static void generate(Table table, Path file) throws IOException {
    Session session = Session.getDefaultSession().withScale(1).withTable(table);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (List<List<String>> rows : Results.constructResults(table, session)) {
        StringJoiner line = new StringJoiner("\u0001", "", "\n");
        rows.getFirst().forEach(cell -> line.add(cell == null ? "\\N" : cell));
        out.write(line.toString());
      }
    }
  }

  private static String type(Column column) {
    ColumnType type = column.getType();
    return switch (type.getBase()) {
      case INTEGER, IDENTIFIER -> "int";
      case DATE -> "date";
      case DECIMAL ->
          "decimal(%d,%d)"
              .formatted(type.getPrecision().orElseThrow(), type.getScale().orElseThrow());
      case CHAR, VARCHAR, TIME -> "string";
    };
  }
}
