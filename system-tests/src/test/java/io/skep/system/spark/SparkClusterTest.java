package io.skep.system.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.settings.Settings;
import io.skep.jdbc.ProgressListener;
import io.skep.jdbc.SkepStatement;
import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import io.skep.system.cases.CaseRunner;
import io.skep.system.storage.TestStore;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A standalone master with two workers, and the warehouse on HDFS. Later tests break them. */
@Tag("slow")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SparkClusterTest {
  private static final int KEYS = 1000;
  private static final Pattern STAGE =
      Pattern.compile("Spark stage .* rows median (\\d+), most (\\d+)");

  private record Stage(long medianRows, long mostRows) {}

  @TempDir static Path scratch;
  private static SparkInstallation spark;
  private static List<SkepProcess> workers;
  private static TestStore store;
  private static SkepProcess server;

  @BeforeAll
  static void start() throws IOException, SQLException {
    spark = new SparkInstallation(scratch.resolve("spark"));
    workers = spark.startCluster();
    store = TestStore.start(TestStore.Kind.HDFS, scratch.resolve("hdfs"));
    Map<String, String> settings = new HashMap<>(spark.settings());
    settings.putAll(store.warehouse("spark"));
    server = SkepProcess.server(scratch.resolve("state"), settings);
    try (Connection connection = server.connect()) {
      Sql.execute(
          connection,
          "create table numbers stored as parquet as select pos as n from (select posexplode(split(space("
              + (KEYS - 1)
              + "), ' '))) x");
    }
  }

  @AfterAll
  static void stop() {
    server.stop();
    spark.close();
    store.close();
  }

  @Order(1)
  @ParameterizedTest(name = "{0}")
  @MethodSource("io.skep.system.spark.SparkCasesTest#tutorial")
  void givesHivesResults(Path file) throws IOException, SQLException {
    CaseRunner runner = new CaseRunner(server.url(), SparkCasesTest.DATA);
    assertThat(runner.differences(file, scratch)).isEmpty();
  }

  @Order(1)
  @ParameterizedTest
  @ValueSource(strings = {"contrib.hql", "transform.hql"})
  void shipsUsersCode(String file) throws IOException, SQLException {
    givesHivesResults(SparkCasesTest.DATA.resolveSibling("cases/udfs/" + file));
  }

  /** The sizes from which Spark splits a partition are scaled down with the data. */
  @Order(1)
  @ParameterizedTest
  @ValueSource(strings = {"7", "null"})
  void aSkewedJoinIsDealtOutEvenly(String hotKey) throws SQLException {
    try (Connection connection = DriverManager.getConnection(server.url())) {
      Sql.execute(
          connection,
          "set spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes=1mb",
          "set spark.sql.adaptive.advisoryPartitionSizeInBytes=1mb",
          "set spark.sql.shuffle.partitions=16",
          "set hive.mapjoin.smalltable.filesize=0",
          "set spark.sql.files.maxPartitionBytes=1",
          "set mapreduce.job.reduces=16",
          "set hive.execution.engine=local",
          "create temporary table clicks stored as orc as select if(b.n % 2 = 0, "
              + hotKey
              + ", b.n) as k, a.n * 1000 + b.n as id"
              + " from numbers a cross join numbers b distribute by a.n",
          "set hive.execution.engine=spark");
      String join = "select %s count(*), sum(id), count(n) from clicks left join numbers on k = n";
      long matched = hotKey.equals("null") ? 500_000 : 1_000_000;
      String answer = "1000000|499999500000|" + matched;
      List<Stage> shuffled = stagesOf(connection, join.formatted(""), answer);
      assertThat(shuffled)
          .hasSize(2)
          .allSatisfy(
              stage -> assertThat(stage.mostRows()).isLessThanOrEqualTo(3 * stage.medianRows()));
      // A broadcast join has no stage of its own.
      assertThat(stagesOf(connection, join.formatted("/*+ MAPJOIN(numbers) */"), answer))
          .hasSize(1);
    }
  }

  @Order(2)
  @Test
  void losingAWorkerDuringAnInsertLosesAndDoublesNoRow() throws Exception {
    try (Connection connection = server.connect();
        Statement insert = connection.createStatement();
        ExecutorService client = Executors.newSingleThreadExecutor()) {
      Sql.execute(
          connection,
          "create table pairs (id int, digest string) stored as orc",
          "set spark.sql.shuffle.partitions=16",
          "set spark.sql.adaptive.coalescePartitions.enabled=false");
      Future<Boolean> running =
          client.submit(
              () ->
                  insert.execute(
                      "insert into pairs select id, md5(id) from (select a.n * 1000 + b.n as id from numbers a cross join numbers b) p distribute by id"));
      awaitStagedFiles(running);
      SparkInstallation.kill(workers.getFirst());
      running.get();

      Sql.execute(connection, "set hive.execution.engine=local");
      assertThat(Sql.rows(connection, "select count(*), count(distinct id) from pairs"))
          .containsExactly("1000000|1000000");
    }
  }

  @Order(3)
  @ParameterizedTest
  @ValueSource(strings = {"md5(a.n + b.n + c.n + d.n)", "a.n + b.n + c.n + d.n"})
  @Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aTimeoutStopsTheJobAndFreesTheCluster(String value) throws SQLException {
    try (Connection connection = server.connect();
        Statement statement = connection.createStatement()) {
      statement.setQueryTimeout(5);
      String endless = "select max(" + value + ") from numbers a, numbers b, numbers c, numbers d";
      assertThatThrownBy(() -> statement.execute(endless)).isInstanceOf(SQLTimeoutException.class);
      assertThat(Sql.value(connection, "select max(n) from numbers")).isEqualTo("999");
    }
  }

  @Order(4)
  @Test
  void theNextQueryRestartsADeadDriver() throws Exception {
    ProcessHandle driver = server.process().children().findFirst().orElseThrow();
    driver.destroyForcibly();
    driver.onExit().get();
    try (Connection connection = server.connect()) {
      assertThat(Sql.value(connection, "select sum(n) from numbers")).isEqualTo("499500");
    }
  }

  /** Runs a query, and reads from its log the stages that had several tasks. */
  private static List<Stage> stagesOf(Connection connection, String query, String answer)
      throws SQLException {
    List<Stage> stages = new ArrayList<>();
    try (Statement statement = connection.createStatement()) {
      statement
          .unwrap(SkepStatement.class)
          .setProgressListener(
              new ProgressListener() {
                @Override
                public void progressed(double share) {}

                @Override
                public void logged(String line) {
                  Matcher stage = STAGE.matcher(line);
                  if (stage.find()) {
                    stages.add(
                        new Stage(Long.parseLong(stage.group(1)), Long.parseLong(stage.group(2))));
                  }
                }
              });
      assertThat(Sql.rows(statement.executeQuery(query))).containsExactly(answer);
    }
    return stages;
  }

  private static void awaitStagedFiles(Future<?> insert) throws IOException, InterruptedException {
    FileService files = FileService.create(new Settings(store.settings()));
    Location table =
        files.resolve(store.warehouse("spark").get("hive.metastore.warehouse.dir")).child("pairs");
    while (countFiles(files, table) < 3) {
      assertThat(insert).isNotDone();
      Thread.sleep(50);
    }
  }

  private static int countFiles(FileService files, Location directory) throws IOException {
    int count = 0;
    for (FileEntry entry : files.list(directory)) {
      count += entry.directory() ? countFiles(files, entry.location()) : 1;
    }
    return count;
  }
}
