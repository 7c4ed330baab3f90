package io.skep.system.transactions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import io.skep.system.storage.Clients;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

/** Isolation, conflicts, compaction and cleaning, as two clients see them. */
class TransactionsTest {
  private static final String ACID =
      " stored as orc tblproperties ('transactional'='true', 'no_auto_compaction'='true')";

  @TempDir static Path state;
  private static TestServer server;

  private Connection first;
  private Connection second;
  private Path database;

  @BeforeAll
  static void start() {
    server =
        TestServer.start(
            state,
            Map.of(
                "hive.compactor.check.interval",
                "50ms",
                "hive.compactor.cleaner.retention.time.seconds",
                "0",
                "hive.txn.timeout",
                "30s"));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @BeforeEach
  void createAccounts(TestInfo test) throws SQLException {
    String name = test.getTestMethod().orElseThrow().getName().toLowerCase(Locale.ROOT);
    database = state.resolve("warehouse").resolve(name + ".db");
    first = server.connect();
    second = server.connect();
    Sql.execute(
        first,
        "create database " + name,
        "use " + name,
        "create table t (id int, n int)" + ACID,
        "insert into t values (1, 10), (2, 20)");
    Sql.execute(second, "use " + name);
  }

  @AfterEach
  void disconnect() throws SQLException {
    first.close();
    second.close();
  }

  @Test
  void aTransactionSeesItsOwnWritesAndOthersSeeAllOrNone() throws SQLException {
    Sql.execute(first, "create table log (id int) partitioned by (day int)" + ACID);
    Sql.execute(
        first,
        "start transaction",
        "insert into t values (3, 30)",
        "update t set n = n + 1",
        "delete from t where n = 11",
        "insert into log values (1, 1)");
    assertThat(rows(first)).containsExactly("2|21", "3|31");
    assertThat(rows(second)).containsExactly("1|10", "2|20");
    assertThat(Sql.rows(second, "select * from log")).isEmpty();

    Sql.execute(first, "commit");
    assertThat(rows(second)).containsExactly("2|21", "3|31");
    assertThat(Sql.rows(second, "select * from log")).containsExactly("1|1");
  }

  @Test
  void aSnapshotDatesFromTheStart() throws SQLException {
    Sql.execute(first, "start transaction");
    Sql.execute(second, "delete from t where id = 1");

    assertThat(rows(first)).containsExactly("1|10", "2|20");
  }

  @Test
  void rollbackUndoesAnOverwriteAndItsFilesAreCleaned() throws SQLException {
    Sql.execute(
        first,
        "set autocommit false",
        "insert overwrite table t values (5, 50)",
        "insert into t values (6, 60)");
    assertThat(rows(first)).containsExactly("5|50", "6|60");

    Sql.execute(first, "rollback");
    assertThat(rows(first)).containsExactly("1|10", "2|20");
    await(() -> directories("t").equals(List.of("delta_0000001_0000001_0000")));
  }

  @Test
  void skepsDriverTurnsAutoCommitOff() throws SQLException {
    String table = Sql.value(first, "select current_database()") + ".t";
    try (Connection own = DriverManager.getConnection(server.url())) {
      own.setAutoCommit(false);
      Sql.execute(own, "delete from " + table);
      own.rollback();
      Sql.execute(own, "delete from " + table + " where id = 1");
      assertThat(rows(second)).hasSize(2);

      own.commit();
      assertThat(rows(second)).containsExactly("2|20");
    }
  }

  @Test
  void theFirstToCommitWins() throws SQLException {
    Sql.execute(first, "start transaction", "update t set n = n + 1");
    Sql.execute(second, "update t set n = n + 100", "insert into t values (3, 30)");

    assertThat(Sql.failure(first, "commit").getSQLState()).isEqualTo("40001");
    assertThat(rows(first)).containsExactly("1|110", "2|120", "3|30");
  }

  @Test
  void writersOfOtherPartitionsAndAppendersDoNotConflict() throws SQLException {
    Sql.execute(
        first,
        "create table p (n int) partitioned by (k int)" + ACID,
        "insert into p values (1, 1), (2, 2)");
    Sql.execute(first, "start transaction", "update p set n = 10 where k = 1");
    Sql.execute(second, "update p set n = 20 where k = 2", "insert into p values (3, 1)");
    Sql.execute(first, "commit");

    assertThat(Sql.rows(first, "select n from p order by n")).containsExactly("3", "10", "20");
  }

  @Test
  void autoCommitStatementsThatLoseAreRunAgain() throws Exception {
    Sql.execute(
        first,
        "create table p (n int) partitioned by (k int)" + ACID,
        "insert into p values (0, 1)");
    String table = Sql.value(first, "select current_database()") + ".p";
    Clients.run(
        6,
        _ -> {
          try (Connection own = server.connect()) {
            Sql.execute(
                own, "update " + table + " set n = n + 1", "update " + table + " set n = n + 1");
          }
        });

    assertThat(Sql.value(first, "select n from p")).isEqualTo("12");
  }

  @Test
  void aFailedStatementLeavesTheTransactionOpen() throws SQLException {
    Sql.execute(
        first, "create table plain (id int)", "start transaction", "delete from t where id = 1");

    assertThat(
            Sql.failure(
                    first,
                    "merge into t using (select 2 id union all select 2) s on t.id = s.id when matched then delete")
                .getMessage())
        .contains("Cardinality");
    assertThat(Sql.failure(first, "insert into plain values (1)").getMessage())
        .contains("could not be rolled back");
    Sql.execute(first, "commit");
    assertThat(rows(second)).containsExactly("2|20");
  }

  @Test
  void anAbortedOrDisconnectedTransactionNeverCommits() throws SQLException {
    Sql.execute(first, "start transaction", "delete from t");
    String[] lock = Sql.value(second, "show locks t").split("\\|");
    assertThat(lock[6]).isEqualTo("SHARED_WRITE");
    assertThat(Sql.rows(second, "show transactions"))
        .anyMatch(row -> row.startsWith(lock[7] + "|OPEN"));

    Sql.execute(second, "abort transactions " + lock[7]);
    assertThat(Sql.failure(first, "commit").getMessage()).contains("aborted");
    Sql.execute(first, "start transaction", "delete from t");
    first.close();
    assertThat(Sql.rows(second, "show locks t")).isEmpty();
    assertThat(rows(second)).hasSize(2);
  }

  @Test
  void statementsReportTheRowsThatTheyChanged() throws SQLException {
    try (Statement statement = first.createStatement()) {
      assertThat(statement.executeUpdate("insert into t values (3, 30)")).isEqualTo(1);
      assertThat(statement.executeUpdate("update t set n = 0 where id > 1")).isEqualTo(2);
      assertThat(
              statement.executeUpdate(
                  "merge into t using (select explode(array(3, 4)) id) s on t.id = s.id when matched then delete when not matched then insert values (id, 0)"))
          .isEqualTo(2);
      assertThat(statement.executeUpdate("delete from t")).isEqualTo(3);
    }
  }

  @Test
  void aPlainTableIsRefusedWithTheStatementThatConvertsIt() throws SQLException {
    Sql.execute(
        first,
        "create table plain (id int) stored as orc",
        "insert into plain values (1), (2)",
        "insert into plain values (3), (4)");
    SQLException refusal = Sql.failure(first, "delete from plain");
    assertThat(refusal.getErrorCode()).isEqualTo(10297);

    Sql.execute(
        first,
        refusal.getMessage().substring(refusal.getMessage().indexOf("ALTER TABLE")),
        "delete from plain where id = 3");
    assertThat(
            Sql.rows(
                first,
                "select id, row__id.writeid, row__id.bucketid, row__id.rowid from plain order by id"))
        .containsExactly("1|0|536870912|0", "2|0|536870912|1", "4|0|536870912|3");
  }

  @Test
  void theCleanerWaitsForReadersOfItsOwnTableOnly() throws SQLException {
    Sql.execute(
        first,
        "create table other (id int)" + ACID,
        "insert into other values (1)",
        "insert into other values (2)");
    Sql.execute(first, "start transaction");
    assertThat(rows(first)).hasSize(2);
    Sql.execute(second, "delete from t where id = 1", "delete from other where id = 1");
    Sql.execute(
        second, "alter table t compact 'major' and wait", "alter table other compact 'major'");

    await(() -> directories("other").equals(List.of("base_0000003")));
    await(() -> Sql.value(second, "show compactions t").contains("Cleaning waits for transaction"));
    assertThat(rows(first)).containsExactly("1|10", "2|20");
    assertThat(Sql.failure(first, "select * from other").getMessage())
        .contains("compacted and cleaned");

    Sql.execute(first, "commit");
    await(() -> Sql.value(second, "show compactions t").contains("|succeeded|"));
    assertThat(directories("t")).containsExactly("base_0000002");
  }

  @Test
  void minorCompactionMergesDeltasAndManyDeltasStartOne() throws SQLException {
    Sql.execute(
        first,
        "update t set n = 0 where id = 1",
        "insert into t values (3, 30)",
        "alter table t compact 'minor' and wait");
    await(
        () ->
            directories("t")
                .equals(List.of("delete_delta_0000001_0000003", "delta_0000001_0000003")));

    Sql.execute(
        first,
        "alter table t set tblproperties ('no_auto_compaction'='false', 'compactorthreshold.hive.compactor.delta.num.threshold'='2')",
        "delete from t where id = 2");
    await(() -> directories("t").equals(List.of("base_0000004")));
    assertThat(rows(first)).containsExactly("1|0", "3|30");
  }

  @Test
  void insertOnlyTablesTakeAnyFormatAndLoads() throws Exception {
    Path source = Files.writeString(state.resolve("inbox.txt"), "7\n");
    Sql.execute(
        first,
        "create table notes (id int) tblproperties ('transactional'='true', 'transactional_properties'='insert_only')",
        "insert into notes values (1)");
    Sql.execute(
        first,
        "start transaction",
        "load data inpath '" + source + "' overwrite into table notes",
        "rollback");
    assertThat(source).exists();

    Sql.execute(
        first,
        "load data inpath '" + source + "' into table notes",
        "alter table notes compact 'major' and wait");
    assertThat(source).doesNotExist();
    await(() -> directories("notes").equals(List.of("base_0000003")));
    assertThat(Sql.rows(first, "select id from notes order by id")).containsExactly("1", "7");
    assertThat(Sql.failure(first, "delete from notes").getMessage()).contains("insert-only");
  }

  @Test
  void aTemporaryTableHasWriteIdsOfItsOwn() throws SQLException {
    Sql.execute(
        first,
        "create temporary table t (id int, n int)" + ACID,
        "insert into t values (7, 7), (8, 8)",
        "delete from t where id = 7");
    Sql.execute(first, "start transaction", "update t set n = 0");
    assertThat(rows(first)).containsExactly("8|0");

    Sql.execute(first, "rollback");
    assertThat(rows(first)).containsExactly("8|8");
    assertThat(rows(second)).containsExactly("1|10", "2|20");
  }

  @Test
  void aPartitionWithAnUnusualSpellingIsNotSilentlyMissed() throws SQLException {
    Sql.execute(
        first,
        "create table p (n int) partitioned by (k string)" + ACID,
        "insert into p values (1, '01'), (2, '1')",
        "alter table p partition column (k int)");

    assertThat(Sql.failure(first, "delete from p where n = 1").getMessage()).contains("k=01");
    assertThat(Sql.rows(first, "select n from p")).hasSize(2);
  }

  private static List<String> rows(Connection connection) throws SQLException {
    return Sql.rows(connection, "select * from t order by id");
  }

  private List<String> directories(String table) {
    return Stream.of(database.resolve(table).toFile().list()).sorted().toList();
  }

  private static void await(Callable<Boolean> condition) {
    Instant deadline = Instant.now().plus(Duration.ofMinutes(1));
    assertThatCode(
            () -> {
              while (!condition.call()) {
                assertThat(Instant.now()).isBefore(deadline);
                Thread.sleep(20);
              }
            })
        .doesNotThrowAnyException();
  }
}
