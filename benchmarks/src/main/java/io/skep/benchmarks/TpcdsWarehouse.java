package io.skep.benchmarks;

import static java.util.stream.Collectors.joining;

import io.trino.tpcds.Table;
import io.trino.tpcds.column.Column;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * TPC-DS as Parquet, with the fact tables partitioned by date. It is made once, and every product
 * reads it through this one metastore: the peers' embedded ones are slow with so many partitions.
 */
final class TpcdsWarehouse {
  private static final Pattern PARTITION_KEY =
      Pattern.compile(".._(sold|returned)_date_sk|inv_date_sk");

  private TpcdsWarehouse() {}

  static SkepLauncher open() throws IOException, SQLException {
    Path home = Peers.home().resolve("benchmarks/target/tpcds");
    SkepLauncher host = SkepLauncher.start(home.resolve("state"), List.of(), "");
    try (Connection connection = DriverManager.getConnection(host.url())) {
      Answer.of(connection, "create database if not exists tpcds");
      Answer.of(connection, "use tpcds");
      List<String> present = Answer.of(connection, "show tables").cells();
      for (Table table : Tpcds.tables()) {
        if (!present.contains(table.getName())) {
          load(table, home.resolve("text").resolve(table.getName()), connection);
        }
      }
      return host;
    } catch (IOException | SQLException | RuntimeException e) {
      host.close();
      throw e;
    }
  }

  /** Only the rows are counted: products differ in where NULLs sort, and so in what LIMIT keeps. */
  static List<Task> tasks(Contender contender, Tables tables) throws IOException, SQLException {
    if (contender.product() == Product.HIVE) {
      return List.of();
    }
    Connection connection = contender.connect();
    Answer.of(connection, "use tpcds");
    tables.analyze(connection, Tpcds.tables().stream().map(Table::getName).toList());
    List<Task> tasks = new ArrayList<>();
    for (String name : Tpcds.queryNames()) {
      String text = Tpcds.query(name, Peers.library("spark-sql_2.13-tests.jar"));
      String sql = contender.product() == Product.TRINO ? forTrino(text) : text;
      tasks.add(
          new Task(
              "TPC-DS", "", name, () -> Task.timed(() -> Answer.of(connection, sql).rowCount())));
    }
    return tasks;
  }

  private static void load(Table table, Path text, Connection connection)
      throws IOException, SQLException {
    System.err.println("Making " + table.getName());
    if (!Files.exists(text)) {
      Path partial = Files.createDirectories(text.resolveSibling("partial"));
      Tpcds.generate(table, partial.resolve("rows"));
      Files.move(partial, text);
    }
    String partitioning =
        Stream.of(table.getColumns())
            .map(Column::getName)
            .filter(PARTITION_KEY.asMatchPredicate())
            .map(key -> "partitioned by (" + key + ")")
            .collect(joining());
    Answer.of(
        connection,
        "create temporary external table generated %s location '%s'"
            .formatted(Tpcds.columns(table), text));
    Answer.of(
        connection,
        "create table %s %s stored as parquet tblproperties ('parquet.compression'='snappy') as select * from generated"
            .formatted(table.getName(), partitioning));
    Answer.of(connection, "drop table generated");
  }

  /** Trino quotes names, writes dates and intervals, and divides integers in its own ways. */
  private static String forTrino(String sql) {
    return sql.replace('`', '"')
        .replaceAll("(?i)interval (\\d+) days", "interval '$1' day")
        .replaceAll("'\\d{4}-\\d\\d?-\\d\\d?'", "date $0")
        .replaceAll("\\s/\\s", " * 1e0 / ");
  }
}
