package io.skep.benchmarks;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The work that is measured. */
enum Workload {
  PARQUET,
  ORC,
  TEXT,
  TPCDS,
  SMALL,
  FETCH,
  ETL,
  ACID,
  UDFS,
  WIDTH;

  private static final int SMALL_QUERIES = 48;
  private static final int CLIENTS = 16;

  /** How long each product must warm up. One round of small queries is too short for any JVM. */
  Duration warmUp() {
    return this == SMALL ? Duration.ofSeconds(30) : Duration.ZERO;
  }

  List<Task> tasks(Contender contender, Tables tables) throws IOException, SQLException {
    boolean parquetOnly =
        contender.product() == Product.DUCKDB || contender.product() == Product.SKEP_ON_SPARK;
    if (parquetOnly && this != PARQUET) {
      return List.of();
    }
    return switch (this) {
      case PARQUET, ORC, TEXT -> tpch(contender, tables);
      case SMALL -> List.of(small(contender, tables, 1), small(contender, tables, CLIENTS));
      case TPCDS -> TpcdsWarehouse.tasks(contender, tables);
      case FETCH -> Fetching.tasks(contender, tables);
      case ETL -> Etl.tasks(contender, tables);
      case UDFS -> OwnCode.tasks(contender, tables);
      case WIDTH -> Width.tasks(contender, tables);
      case ACID -> RowChanges.tasks(contender, tables);
    };
  }

  /**
   * Skep is reached through Apache's driver here, so that its answers are those that Hive's users
   * see.
   */
  private List<Task> tpch(Contender contender, Tables tables) throws IOException, SQLException {
    String format = name().toLowerCase(Locale.ROOT);
    Connection connection =
        tables.use(
            format,
            contender.product() == Product.SKEP
                ? contender.connectThroughApache()
                : contender.connect());
    return tables.data().queries().entrySet().stream()
        .map(
            query ->
                Task.query("TPC-H on " + format, query.getKey(), connection, query.getValue())
                    .about("TPC-H"))
        .toList();
  }

  private static Task small(Contender contender, Tables tables, int clients)
      throws IOException, SQLException {
    List<Callable<Answer>> work = new ArrayList<>();
    for (int client = 0; client < clients; client++) {
      Connection connection = tables.use("parquet", contender.connect());
      work.add(
          () -> {
            List<String> cells = new ArrayList<>();
            for (int i = 0; i < SMALL_QUERIES / clients; i++) {
              String sql = "select count(*), max(n_name) from nation where n_nationkey > " + i % 24;
              cells.addAll(Answer.of(connection, sql).cells());
            }
            return new Answer(List.of(), cells);
          });
    }
    String group = "%d small queries, %d at a time".formatted(SMALL_QUERIES, clients);
    return new Task(group, "", "all", () -> Task.timed(() -> together(work)));
  }

  private static Answer together(List<Callable<Answer>> work) throws SQLException {
    try (ExecutorService threads = Executors.newCachedThreadPool()) {
      List<String> cells = new ArrayList<>();
      for (Future<Answer> answer : threads.invokeAll(work)) {
        cells.addAll(answer.get().cells());
      }
      return new Answer(List.of(), cells);
    } catch (InterruptedException | ExecutionException e) {
      throw new SQLException(e);
    }
  }
}
