package io.skep.system.metastore;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.core.catalog.Metastore;
import io.skep.core.settings.Settings;
import io.skep.metastore.Metastores;
import io.skep.system.Programs;
import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two metastore processes on one MySQL, each killed again and again under eight clients. */
@Tag("slow")
class MetastoreKillTest {
  private static final int KILLS = 20;
  private static final int CLIENTS = 8;
  private static final Pattern READY = Pattern.compile("thrift://\\S+");

  @TempDir private Path state;

  private final List<Integer> ports = List.of(Programs.freePort(), Programs.freePort());
  private final SkepProcess[] metastores = new SkepProcess[2];
  private final Map<String, String> remote =
      Map.of(
          "hive.metastore.uris",
          "thrift://127.0.0.1:%d,thrift://127.0.0.1:%d".formatted(ports.get(0), ports.get(1)));
  private volatile boolean stopping;

  @AfterEach
  void stopMetastores() {
    Arrays.stream(metastores).filter(Objects::nonNull).forEach(SkepProcess::kill);
  }

  @Test
  void failsNoStatementAndLosesOrDoublesNothing() throws Exception {
    String database = TestMysql.newDatabase();
    start(0, database);
    start(1, database);
    try (TestServer server = TestServer.start(state, remote);
        Connection connection = server.connect();
        Metastore observer = Metastores.open(new Settings(remote));
        ExecutorService pool = Executors.newCachedThreadPool()) {
      Sql.execute(connection, "create table log (round int) partitioned by (client int)");
      List<Future<Integer>> clients =
          IntStream.range(0, CLIENTS)
              .mapToObj(client -> pool.submit(() -> work(server, client)))
              .toList();
      List<Long> pauses = new ArrayList<>();
      try {
        for (int kill = 0; kill < KILLS; kill++) {
          // Clients stay with the survivor, so killing by turns always hits the one in use.
          metastores[kill % 2].kill();
          long killed = System.nanoTime();
          observer.catalog().databaseNames();
          pauses.add(Duration.ofNanos(System.nanoTime() - killed).toMillis());
          start(kill % 2, database);
        }
      } finally {
        stopping = true;
      }
      List<String> expected = new ArrayList<>();
      for (int client = 0; client < CLIENTS; client++) {
        int rounds = clients.get(client).get();
        expected.add(client + "|" + rounds + "|" + rounds);
      }
      assertThat(
              Sql.rows(
                  connection,
                  "select client, count(*), count(distinct round) from log group by client order by client"))
          .isEqualTo(expected);
      assertThat(Sql.rows(connection, "show tables")).containsExactly("log");
      System.out.println(
          "Pauses after each kill, in ms: " + pauses + "; client|rows|distinct: " + expected);
    }
  }

  @Test
  void resumesUnaidedAfterMysqlRestarts() throws Exception {
    try (OwnMysql mysql = new OwnMysql(state.resolve("mysql"))) {
      start(0, TestMysql.newDatabase(mysql.url()));
      try (TestServer server = TestServer.start(state, remote);
          Connection connection = server.connect()) {
        Sql.execute(connection, "create table t (a int)", "insert into t values (1)");
        mysql.kill();
        mysql.start();
        Sql.execute(connection, "insert into t values (2)");
        assertThat(Sql.value(connection, "select sum(a) from t")).isEqualTo("3");
      }
    }
  }

  /** Each statement here fails if it is applied twice, or if the one before it was lost. */
  private int work(TestServer server, int client) throws SQLException {
    int round = 0;
    try (Connection connection = server.connect()) {
      do {
        String table = "t_" + client + "_" + round;
        Sql.execute(
            connection,
            "create table " + table + " (a int) partitioned by (p int)",
            "alter table " + table + " add partition (p=1)",
            "insert into " + table + " partition (p=1) values (" + round + ")",
            "alter table " + table + " rename to r" + table,
            "insert into log partition (client=" + client + ") select a from r" + table,
            "drop table r" + table + " purge");
        round++;
      } while (!stopping);
    }
    return round;
  }

  private void start(int index, String database) {
    List<String> arguments =
        List.of(
            "metastore",
            "-p",
            ports.get(index).toString(),
            "--hiveconf",
            "javax.jdo.option.ConnectionURL=" + database);
    metastores[index] = SkepProcess.start(SkepProcess.command(state, List.of(), arguments));
    metastores[index].await(READY);
  }
}
