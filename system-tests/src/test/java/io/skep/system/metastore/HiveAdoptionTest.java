package io.skep.system.metastore;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.TableName;
import io.skep.core.settings.Settings;
import io.skep.metastore.Metastores;
import io.skep.system.ApacheJars;
import io.skep.system.Programs;
import io.skep.system.Shared;
import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import io.skep.thrift.metastore.AbortTxnRequest;
import io.skep.thrift.metastore.AllocateTableWriteIdsRequest;
import io.skep.thrift.metastore.OpenTxnRequest;
import io.skep.thrift.metastore.TransactionCalls;
import io.skep.warehouse.fs.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.transport.TSocket;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tables that Apache Hive made, read through Hive's own metastore and then after an import. */
@Tag("slow")
class HiveAdoptionTest {
  private static final int METASTORE_PORT = 21083;
  private static final String METASTORE = "thrift://127.0.0.1:" + METASTORE_PORT;
  private static final String DATABASE = "skep_adoption";

  private static boolean wasRunning;
  private static Connection hive;

  @TempDir private Path state;

  @BeforeAll
  static void makeTablesInHive() throws Exception {
    wasRunning = Programs.isListening(METASTORE_PORT);
    hive = ApacheJars.connect(Shared.peer("hive", "start"));
    Sql.execute(
        hive,
        "set hive.support.concurrency=true",
        "set hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager",
        "drop database if exists " + DATABASE + " cascade",
        "create database " + DATABASE,
        "use " + DATABASE,
        "create table plain (id int comment '编号', note string not null, primary key (id) disable) partitioned by (day int) stored as parquet",
        "insert into plain values (1, 'a', 9), (2, 'b', 10)",
        "create view late as select id from plain where day > 9",
        "create table acid (id int, note string) stored as orc tblproperties ('transactional'='true')",
        "insert into acid values (1, 'a'), (2, 'b'), (3, 'c')",
        "update acid set note = 'B' where id = 2",
        "delete from acid where id = 3",
        "create table appended (line string) tblproperties ('transactional'='true', 'transactional_properties'='insert_only')",
        "insert into appended values ('kept')");
    abortAWrite("acid");
    abortAWrite("appended");
  }

  @AfterAll
  static void cleanUp() throws SQLException {
    if (hive != null) {
      Sql.execute(hive, "use default", "drop database " + DATABASE + " cascade");
      hive.close();
      if (!wasRunning) {
        Shared.peer("hive", "stop");
      }
    }
  }

  @Test
  void readsThroughHivesMetastoreAndRefusesToWrite() throws SQLException {
    try (TestServer server = TestServer.start(state, Map.of("hive.metastore.uris", METASTORE));
        Connection skep = server.connect()) {
      Sql.execute(skep, "use " + DATABASE);
      assertThat(Sql.rows(skep, "show tables"))
          .containsExactly("acid", "appended", "late", "plain");
      assertPlainTables(skep);
      for (String statement :
          List.of(
              "insert into plain values (3, 'c', 9)",
              "create table t (a int)",
              "drop table plain",
              "select * from acid")) {
        assertThat((Throwable) Sql.failure(skep, statement))
            .as(statement)
            .hasMessageContaining("skep metastore import");
      }
    }
  }

  @Test
  void readsTransactionalTablesAsHiveDoesAfterAnImport() throws SQLException {
    assertThat(
            SkepProcess.run(state, "metastore", "import", METASTORE, "--database", DATABASE)
                .requireSuccess()
                .out())
        .contains("Imported 4 tables and 2 partitions");
    try (TestServer server = TestServer.start(state, Map.of());
        Connection skep = server.connect()) {
      Sql.execute(skep, "use " + DATABASE);
      assertPlainTables(skep);
      for (Connection engine : List.of(hive, skep)) {
        assertThat(Sql.rows(engine, "select * from acid")).containsExactlyInAnyOrder("1|a", "2|B");
        assertThat(Sql.rows(engine, "select * from appended")).containsExactly("kept");
      }
    }
  }

  private static void assertPlainTables(Connection skep) throws SQLException {
    assertThat(Sql.rows(skep, "select * from plain order by id"))
        .containsExactly("1|a|9", "2|b|10");
    assertThat(Sql.rows(skep, "select * from late")).containsExactly("2");
    assertThat(Sql.rows(skep, "describe formatted plain").toString())
        .contains("编号", "Primary Key", "Not Null");
    assertThat(Sql.rows(skep, "describe formatted plain partition (day=10) id").toString())
        .containsPattern("max *\\|2");
  }

  /** Leaves what a writer that died would: a copy of the first delta, under an aborted write id. */
  private static void abortAWrite(String table) throws Exception {
    Path directory;
    try (Metastore metastore =
        Metastores.open(new Settings(Map.of("hive.metastore.uris", METASTORE)))) {
      directory =
          new Location(
                  metastore
                      .catalog()
                      .table(new TableName(DATABASE, table), table)
                      .storage()
                      .location())
              .localPath()
              .orElseThrow();
    }
    try (TSocket socket = new TSocket("127.0.0.1", METASTORE_PORT);
        Stream<Path> files = Files.list(directory.resolve("delta_0000001_0000001_0000"))) {
      socket.open();
      TransactionCalls.Client client = new TransactionCalls.Client(new TBinaryProtocol(socket));
      long transaction =
          client.open_txns(new OpenTxnRequest(1, "tester", "localhost")).getTxn_ids().getFirst();
      long writeId =
          client
              .allocate_table_write_ids(
                  new AllocateTableWriteIdsRequest(DATABASE, table).setTxnIds(List.of(transaction)))
              .getTxnToWriteIds()
              .getFirst()
              .getWriteId();
      Path delta =
          Files.createDirectory(
              directory.resolve("delta_%07d_%07d_0000".formatted(writeId, writeId)));
      for (Path file : files.toList()) {
        Files.copy(file, delta.resolve(file.getFileName()));
      }
      client.abort_txn(new AbortTxnRequest(transaction));
    }
  }
}
