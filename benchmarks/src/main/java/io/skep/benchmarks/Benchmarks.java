package io.skep.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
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
      description = "Of: duckdb, hive, spark, trino. The default is all.")
  List<Product> peers = List.of(Product.DUCKDB, Product.TRINO, Product.SPARK, Product.HIVE);

  @Option(names = "--scale", description = "The TPC-H scale (${DEFAULT-VALUE}).")
  String scale = "1";

  @Option(
      names = "--rounds",
      description =
          "Timed rounds after one to warm up (${DEFAULT-VALUE}); the best counts. With 0, the first round counts.")
  int rounds = 3;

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
    TpchData data = new TpchData(Path.of(Peers.run("tpch-data", scale)));
    Report report = new Report();
    for (Product product : Stream.concat(Stream.of(Product.SKEP), peers.stream()).toList()) {
      try (Contender contender = Contender.start(product, settings)) {
        contender
            .launch()
            .ifPresent(
                time -> report.add("launch", product.label(), "first answer", time, Answer.NONE));
        Tables tables = new Tables(contender, data, !noStatistics);
        for (Workload workload : workloads) {
          measure(workload, contender, tables, report);
        }
      }
    }
    report.print(System.out);
    return report.allAgree() ? 0 : 1;
  }

  private void measure(Workload workload, Contender contender, Tables tables, Report report)
      throws IOException, SQLException {
    List<Task> tasks = workload.tasks(contender, tables);
    System.err.printf("%s: %s%n", contender.product().label(), workload);
    for (int round = 0; round <= rounds; round++) {
      for (Task task : tasks) {
        Task.Result result = task.work().run();
        if (round > 0 || rounds == 0) {
          report.add(
              task.group(),
              contender.product().label() + task.variant(),
              task.name(),
              result.time(),
              result.answer());
        }
      }
    }
  }
}
