package io.skep.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every format, and shapes of table that TPC-H lacks. Only Skep runs these. */
final class Width {
  private static final List<String> FORMATS =
      List.of("textfile", "jsonfile", "sequencefile", "rcfile", "avro", "orc", "parquet");
  private static final int COLUMNS = 1_000;

  private final Contender contender;
  private final Connection connection;
  private final List<Task> tasks = new ArrayList<>();

  private Width(Contender contender, Connection connection) {
    this.contender = contender;
    this.connection = connection;
  }

  static List<Task> tasks(Contender contender, Tables tables) throws IOException, SQLException {
    if (contender.product() != Product.SKEP) {
      return List.of();
    }
    Width width = new Width(contender, tables.use("parquet", contender.connect()));
    for (String format : FORMATS) {
      width.writeAndRead("Orders", format, "select * from orders");
    }
    String wide =
        IntStream.range(0, COLUMNS)
            .mapToObj(column -> "s_suppkey + %1$d as c%1$d".formatted(column))
            .collect(Collectors.joining(", ", "select ", " from supplier"));
    for (String format : List.of("textfile", "orc", "parquet")) {
      width.writeAndRead("1,000 columns", format, wide);
    }
    width.manyFiles(10_000);
    width.manyPartitions(10_000);
    width.manyPartitions(100_000);
    return width.tasks;
  }

  private void writeAndRead(String group, String format, String query) {
    timeAfter(
        group + ", written",
        format,
        List.of("drop table if exists default.written purge"),
        "create table default.written stored as " + format + " as " + query);
    tasks.add(
        Task.query(
            group + ", read", format, connection, "select sum(hash(*)) from default.written"));
  }

  private void manyFiles(int count) throws IOException, SQLException {
    Path directory = oneRowEach(count, "%d");
    Answer.of(
        connection, "create external table default.files (n int) location '" + directory + "'");
    tasks.add(
        Task.query(
            "%,d files, read".formatted(count),
            "all",
            connection,
            "select sum(n) from default.files"));
  }

  private void manyPartitions(int count) throws IOException {
    String table = "default.parts" + count;
    String group = "%,d partitions".formatted(count);
    String create =
        "create external table %s (n int) partitioned by (p int) location '%s'"
            .formatted(table, oneRowEach(count, "p=%d/rows"));
    timeAfter(
        group,
        "repair",
        List.of("drop table if exists " + table, create),
        "msck repair table " + table);
    tasks.add(Task.query(group, "read all", connection, "select sum(n), sum(p) from " + table));
    tasks.add(Task.query(group, "read one", connection, "select n from " + table + " where p = 7"));
  }

  private Path oneRowEach(int count, String name) throws IOException {
    Path directory = contender.scratch();
    for (int n = 0; n < count; n++) {
      Path file = directory.resolve(name.formatted(n));
      Files.createDirectories(file.resolveSibling(""));
      Files.writeString(file, n + "\n");
    }
    return directory;
  }

  private void timeAfter(String group, String name, List<String> preparations, String sql) {
    Task.Work work =
        () -> {
          for (String preparation : preparations) {
            Answer.of(connection, preparation);
          }
          return Task.timed(() -> Answer.of(connection, sql));
        };
    tasks.add(new Task(group, "", name, work));
  }
}
