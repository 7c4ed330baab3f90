package io.skep.system.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two servers that share a metastore and a warehouse. */
class ConcurrentWritesTest {
  private static final int CLIENTS = 16;
  private static final String REWRITE =
      "insert overwrite table rewritten.t partition (p) select n, p from rewritten.t";

  @TempDir Path directory;

  @Test
  void onLocalDisk() throws Exception {
    check(TestStore.Kind.LOCAL, 4);
  }

  @Test
  @Tag("ci")
  void onHdfs() throws Exception {
    check(TestStore.Kind.HDFS, 2);
  }

  @Test
  @Tag("slow")
  void onS3() throws Exception {
    check(TestStore.Kind.S3, 4);
  }

  @Test
  void rewritingATableFromItselfLosesNoAppendedRow() throws Exception {
    int rounds = 15;
    try (Connection connection = TestServer.shared().connect()) {
      Sql.execute(
          connection,
          "create database rewritten",
          "create table rewritten.t (n int) partitioned by (p int)");
      Clients.run(
          2,
          client -> {
            try (Connection own = TestServer.shared().connect()) {
              for (int round = 0; round < rounds; round++) {
                if (client == 0) {
                  Sql.execute(own, "insert into rewritten.t values (1, 0)");
                } else {
                  rewriteUnlessOvertaken(own);
                }
              }
            }
          });

      Sql.execute(connection, REWRITE);
      assertThat(Sql.value(connection, "select count(*) from rewritten.t")).isEqualTo("" + rounds);
    }
  }

  private static void rewriteUnlessOvertaken(Connection connection) {
    try {
      Sql.execute(connection, REWRITE);
    } catch (SQLException e) {
      assertThat(e.getSQLState()).as(e.getMessage()).isEqualTo("40001");
    }
  }

  private void check(TestStore.Kind kind, int rounds) throws Exception {
    try (TestStore store = TestStore.start(kind, directory.resolve("store"))) {
      Map<String, String> settings = store.warehouse("warehouse");
      settings.put(
          "javax.jdo.option.ConnectionURL", "jdbc:sqlite:" + directory.resolve("metastore.db"));
      try (TestServer first = TestServer.start(directory.resolve("first"), settings);
          TestServer second = TestServer.start(directory.resolve("second"), settings)) {
        appendersLoseNoRow(List.of(first, second), rounds);
        readersSeeNoMix(first, second, 3 * rounds);
        everyFormatSurvivesRenameAndDrop(first, second);
      }
    }
  }

  /** All the clients of a round race to create the same two partitions. */
  private static void appendersLoseNoRow(List<TestServer> servers, int rounds) throws Exception {
    try (Connection connection = servers.getFirst().connect()) {
      Sql.execute(
          connection, "create table events (client int) partitioned by (round int, half int)");
      Clients.run(
          CLIENTS,
          client -> {
            try (Connection own = servers.get(client % 2).connect()) {
              for (int round = 0; round < rounds; round++) {
                Sql.execute(
                    own,
                    "insert into events values (%1$d, %2$d, 0), (%1$d, %2$d, 1)"
                        .formatted(client, round));
              }
            }
          });
      assertThat(
              Sql.rows(
                  connection,
                  "select count(*), count(distinct client) from events group by round, half"))
          .hasSize(2 * rounds)
          .containsOnly(CLIENTS + "|" + CLIENTS);
      assertThat(Sql.rows(connection, "describe formatted events partition (round=0, half=1)"))
          .anyMatch(line -> line.matches(".*numRows *\\|" + CLIENTS + " *"));
    }
  }

  private static void readersSeeNoMix(TestServer writing, TestServer reading, int versions)
      throws Exception {
    String overwrite =
        "insert overwrite table snapshots select %d, explode_part from (select explode(array(1, 2, 3, 4)) as explode_part) parts";
    try (Connection writer = writing.connect()) {
      Sql.execute(
          writer,
          "create table snapshots (version int) partitioned by (part int)",
          overwrite.formatted(0));
      Clients.run(
          3,
          client -> {
            if (client == 0) {
              for (int version = 1; version <= versions; version++) {
                Sql.execute(writer, overwrite.formatted(version));
              }
              return;
            }
            try (Connection reader = reading.connect()) {
              String seen;
              do {
                seen =
                    Sql.value(reader, "select count(*), version from snapshots group by version");
                assertThat(seen).startsWith("4|");
              } while (!seen.equals("4|" + versions));
            }
          });
    }
  }

  private static void everyFormatSurvivesRenameAndDrop(TestServer first, TestServer second)
      throws SQLException {
    try (Connection writer = first.connect();
        Connection reader = second.connect()) {
      Sql.execute(writer, "create database formats");
      for (String format :
          List.of("orc", "parquet", "avro", "orc tblproperties ('transactional'='true')")) {
        Sql.execute(
            writer,
            "create table formats.draft (id int, name string) stored as " + format,
            "insert into formats.draft values (1, 'a')",
            "insert into formats.draft values (2, 'b')",
            "alter table formats.draft concatenate",
            "alter table formats.draft rename to formats.done");
        assertThat(Sql.rows(reader, "select * from formats.done order by id"))
            .as(format)
            .containsExactly("1|a", "2|b");
        assertThat(Sql.value(reader, "select count(distinct input__file__name) from formats.done"))
            .as(format)
            .isEqualTo("1");
        Sql.execute(writer, "drop table formats.done");
      }
      Sql.execute(
          writer, "create table formats.last as select 1 as id", "drop database formats cascade");
    }
  }
}
