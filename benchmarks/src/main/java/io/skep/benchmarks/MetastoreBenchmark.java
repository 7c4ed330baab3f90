package io.skep.benchmarks;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.Metastores;
import io.skep.warehouse.layout.PartitionNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Times Skep's metastore beside Hive's through Apache's client, and then statements on a table of a
 * million partitions. The server has a heap of 512 MB. Arguments are settings, as KEY=VALUE; {@code
 * --no-hive} leaves out the first part.
 */
public final class MetastoreBenchmark {
  private static final String HIVE_METASTORE = "thrift://127.0.0.1:21083";
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final int DAYS = 1000;
  private static final int SHOPS = 1000;
  private static final int REPEATS = 21;

  private MetastoreBenchmark() {}

  public static void main(String[] arguments) throws IOException, SQLException {
    List<String> settings =
        Arrays.stream(arguments).filter(argument -> argument.contains("=")).toList();
    try (Scratch state = Scratch.create();
        SkepLauncher server = SkepLauncher.start(state.path(), settings, "-Xmx512m")) {
      if (!List.of(arguments).contains("--no-hive")) {
        compareWithHive(state.path(), server.metastoreUri());
      }
      try (Connection connection = DriverManager.getConnection(server.url());
          Statement statement = connection.createStatement()) {
        timeMillionPartitions(statement, server.metastoreUri());
      }
    }
  }

  private static void compareWithHive(Path state, String uri) throws IOException {
    Peers.run("hive", "start");
    Path source = state.resolve("MetastoreCalls.java");
    try (InputStream in =
        requireNonNull(
            MetastoreBenchmark.class.getResourceAsStream(source.getFileName().toString()))) {
      Files.copy(in, source);
    }
    Process client =
        new ProcessBuilder(
                JAVA, "-cp", Peers.run("hive", "classpath"), source.toString(), HIVE_METASTORE, uri)
            .inheritIO()
            .start();
    if (client.onExit().join().exitValue() != 0) {
      throw new IOException("Apache's client failed");
    }
  }

  private static void timeMillionPartitions(Statement statement, String uri) throws SQLException {
    statement.execute(
        "create table big (id int, note string) partitioned by (day int, shop string)");
    long start = System.nanoTime();
    try (Metastore metastore =
        Metastores.open(Settings.DEFAULTS.with(MetastoreSettings.URIS.key(), uri))) {
      Table table = metastore.catalog().table(new TableName(Database.DEFAULT_NAME, "big"), "big");
      for (int day = 0; day < DAYS; day++) {
        String value = String.valueOf(day);
        List<Partition> partitions =
            IntStream.range(0, SHOPS)
                .mapToObj(shop -> PartitionNames.newPartition(table, List.of(value, "s" + shop)))
                .toList();
        metastore
            .catalog()
            .apply(List.of(new CatalogChange.AddPartitions(table.name(), partitions, false)));
      }
    }
    System.out.printf(
        "%nAdded %,d partitions in %.0f s%n", DAYS * SHOPS, (System.nanoTime() - start) / 1e9);
    statement.execute("insert into big partition (day=700, shop='s42') values (1, 'a')");
    for (String sql :
        List.of(
            "describe big",
            "describe formatted big",
            "select id from big where day = 700 and shop = 's42'",
            "select count(*) from big where day = 700 and shop = 's42'")) {
      double[] millis = new double[REPEATS];
      for (int i = 0; i < REPEATS; i++) {
        millis[i] = time(statement, sql);
      }
      double first = millis[0];
      Arrays.sort(millis);
      System.out.printf("%-60s first %6.1f ms, median %6.1f ms%n", sql, first, millis[REPEATS / 2]);
    }
  }

  private static double time(Statement statement, String sql) throws SQLException {
    long start = System.nanoTime();
    try (ResultSet rows = statement.executeQuery(sql)) {
      if (!rows.next()) {
        throw new SQLException("No row from " + sql);
      }
    }
    return (System.nanoTime() - start) / 1e6;
  }
}
