package io.skep.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command. Systems run one at a time, so that none takes another's cores. */
@Command(name = "benchmarks/run", mixinStandardHelpOptions = true)
public final class Benchmarks implements Callable<Integer> {
  @Parameters(description = "Of: ${COMPLETION-CANDIDATES}. The default is all.")
  List<Workload> workloads = List.of(Workload.values());

  @Option(
      names = "--peers",
      split = ",",
      description = "Of: duckdb, hive, spark, trino, skep_on_spark. The default is the first four.")
  List<Product> peers = List.of(Product.DUCKDB, Product.TRINO, Product.SPARK, Product.HIVE);

  @Option(names = "--scale", description = "The TPC-H scale (${DEFAULT-VALUE}).")
  String scale = "1";

  @Option(
      names = "--rounds",
      description =
          "Timed rounds after one to warm up (${DEFAULT-VALUE}); the best counts. With 0, the first round counts.")
  int rounds = 3;

  @Option(names = "--only", description = "Run only the tasks whose titles hold this text.")
  String only = "";

  @Option(names = "--no-statistics", description = "Do not collect the peers' table statistics.")
  boolean noStatistics;

  @Option(names = "--hiveconf", description = "A setting for Skep's server.")
  List<String> settings = new ArrayList<>();

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Benchmarks())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException, SQLException {
    Report report = new Report();
    List<Workload> onOwnMetastores =
        workloads.stream().filter(workload -> workload != Workload.TPCDS).toList();
    try {
      if (!onOwnMetastores.isEmpty()) {
        compare(onOwnMetastores, Optional.empty(), report);
      }
      if (workloads.contains(Workload.TPCDS)) {
        try (SkepLauncher host = TpcdsWarehouse.open()) {
          compare(List.of(Workload.TPCDS), Optional.of(host.metastoreUri()), report);
        }
      }
    } finally {
      report.print(System.out);
    }
    return report.allAgree() ? 0 : 1;
  }

  private void compare(List<Workload> chosen, Optional<String> metastore, Report report)
      throws IOException, SQLException {
    TpchData data = new TpchData(Path.of(Peers.run("tpch-data", scale)));
    for (Product product : Stream.concat(Stream.of(Product.SKEP), peers.stream()).toList()) {
      try (Contender contender = Contender.start(product, settings, metastore)) {
        contender.launch().ifPresent(time -> report.addLaunch(product, time));
        Tables tables = new Tables(contender, data, !noStatistics);
        for (Workload workload : chosen) {
          measure(workload, contender, tables, report);
        }
      }
    }
  }

  private void measure(Workload workload, Contender contender, Tables tables, Report report)
      throws IOException, SQLException {
    System.err.printf(
        "%tT %s: %s%n",
        LocalTime.now(ZoneId.systemDefault()), contender.product().label(), workload);
    List<Task> tasks =
        workload.tasks(contender, tables).stream()
            .filter(task -> task.group().contains(only))
            .toList();
    Instant warm = Instant.now().plus(workload.warmUp());
    boolean warming = rounds > 0 && !tasks.isEmpty();
    while (warming) {
      tasks.forEach(task -> attempt(task, contender, report));
      warming = Instant.now().isBefore(warm);
    }
    for (int round = 0; round < Math.max(1, rounds); round++) {
      for (Task task : tasks) {
        attempt(task, contender, report)
            .ifPresent(result -> report.add(task, contender.product(), result));
      }
    }
  }

  /** One task's failure is reported at the end, and does not waste the hours of the rest. */
  private static Optional<Task.Result> attempt(Task task, Contender contender, Report report) {
    try {
      return Optional.of(task.work().run());
    } catch (SQLException e) {
      report.fail(task, contender.product(), e);
      return Optional.empty();
    }
  }
}
