package io.skep.system.metastore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.skep.system.ApacheJars;
import io.skep.system.Programs;
import io.skep.system.Shared;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.ServiceLoader;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark and Trino share tables with Skep through Skep's metastore. */
@Tag("slow")
class OtherEnginesTest {

  @TempDir private static Path state;

  private static TestServer server;
  private static Connection skep;

  @BeforeAll
  static void start() throws SQLException {
    server = TestServer.start(state, Map.of());
    skep = server.connect();
    Sql.execute(
        skep,
        "create table by_skep (id int comment '编号🐝') partitioned by (city string, day int) stored as parquet",
        "insert into by_skep values (1, '北京', 9), (2, 'Oslo', 10), (3, 'Oslo', 11)");
  }

  @AfterAll
  static void stop() throws SQLException {
    skep.close();
    server.close();
  }

  @Test
  void sparkCreatesAltersPartitionsWritesAndReads() throws Exception {
    try (Peer peer = new Peer("spark");
        Connection spark = ApacheJars.connect(peer.url)) {
      assertThat(
              Sql.rows(
                  spark,
                  "select id from by_skep where day > 9 and city in ('Oslo', 'x') order by id"))
          .containsExactly("2", "3");
      Sql.execute(
          spark,
          "create database spark",
          "create table spark.draft (id int comment '编号🐝') partitioned by (city string) stored as parquet",
          "insert into spark.draft partition (city='北京') values (1)",
          "alter table spark.draft add partition (city='Rome')",
          "alter table spark.draft add columns (note string)",
          "alter table spark.draft rename to spark.t",
          "insert into spark.t partition (city='Oslo') values (2, 'b')",
          "alter table spark.t drop partition (city='Rome')",
          "analyze table spark.t compute statistics for columns id",
          "create table spark.source using parquet as select 7 as id",
          "create view spark.v as select id from spark.t");
      Sql.execute(skep, "insert into spark.t values (3, 'c', 'Bern')");
      Sql.execute(spark, "refresh table spark.t");

      for (Connection engine : List.of(spark, skep)) {
        assertThat(Sql.rows(engine, "select * from spark.t order by id"))
            .containsExactly("1|NULL|北京", "2|b|Oslo", "3|c|Bern");
        assertThat(Sql.rows(engine, "show partitions spark.t"))
            .containsExactlyInAnyOrder("city=北京", "city=Oslo", "city=Bern");
        assertThat(Sql.value(engine, "select * from spark.source")).isEqualTo("7");
        assertThat(Sql.value(engine, "select count(*) from spark.v")).isEqualTo("3");
        assertThat(Sql.rows(engine, "describe spark.t").toString()).contains("编号🐝");
      }
      Sql.execute(spark, "drop database spark cascade");
      assertThat(Sql.rows(skep, "show databases")).doesNotContain("spark");
    }
  }

  @Test
  void trinoCreatesAltersPartitionsWritesAndReadsTransactionalTablesToo() throws Exception {
    try (Peer peer = new Peer("trino");
        Connection trino = connectToTrino(peer.url)) {
      assertThat(Sql.rows(trino, "select id from default.by_skep where city = '北京'"))
          .containsExactly("1");
      Sql.execute(
          trino,
          "create schema trino",
          "create table trino.draft (id int comment '编号🐝', city varchar) with (format = 'ORC', partitioned_by = array['city'])",
          "insert into trino.draft values (1, 'a/b'), (9, 'Rome')",
          "alter table trino.draft add column note varchar",
          "alter table trino.draft rename to trino.t",
          "insert into trino.t values (2, 'b', 'Oslo')",
          "delete from trino.t where city = 'Rome'",
          "analyze trino.t",
          "create table trino.copy as select id from trino.t");
      Sql.execute(skep, "insert into trino.t values (3, 'c', 'Bern')");
      for (Connection engine : List.of(trino, skep)) {
        assertThat(Sql.rows(engine, "select * from trino.t order by id"))
            .containsExactly("1|NULL|a/b", "2|b|Oslo", "3|c|Bern");
        assertThat(Sql.value(engine, "select count(*) from trino.copy")).isEqualTo("2");
      }
      assertThat(Sql.rows(trino, "show tables from trino")).containsExactly("copy", "t");

      Sql.execute(
          skep,
          "create table trino.acid (id int, note string) stored as orc tblproperties ('transactional'='true')",
          "insert into trino.acid values (1, 'a'), (2, 'b'), (3, 'c')",
          "update trino.acid set note = 'B' where id = 2",
          "delete from trino.acid where id = 3",
          "start transaction",
          "insert into trino.acid values (4, 'aborted')",
          "rollback",
          "start transaction",
          "insert into trino.acid values (5, 'open')");
      String query = "select * from trino.acid order by id";
      assertThat(Sql.rows(trino, query)).containsExactly("1|a", "2|B");
      Sql.execute(skep, "commit", "alter table trino.acid compact 'major' and wait");
      assertThat(Sql.rows(trino, query)).containsExactly("1|a", "2|B", "5|open");
      Sql.execute(
          trino,
          "insert into trino.acid values (6, 'trino')",
          "delete from trino.acid where id = 1");
      assertThat(Sql.rows(skep, query)).containsExactly("2|B", "5|open", "6|trino");
    }
  }

  private static Connection connectToTrino(String url) throws SQLException {
    Properties login = new Properties();
    login.setProperty("user", "tester");
    return ServiceLoader.load(Driver.class, ApacheJars.loader("trino-jdbc"))
        .findFirst()
        .orElseThrow()
        .connect(url, login);
  }

  /** An engine that is started on Skep's metastore, and stopped again. */
  private static final class Peer implements AutoCloseable {
    private final String script;
    private final String url;

    Peer(String script) {
      this.script = script;
      url = Shared.peer(script, "url");
      assumeFalse(
          Programs.isListening(URI.create(url.substring("jdbc:".length())).getPort()),
          script + " is running already, on another metastore");
      ProcessBuilder start = new ProcessBuilder(Shared.path("peers/" + script).toString(), "start");
      start.environment().put("SKEP_PEER_METASTORE", server.server().metastoreUri().orElseThrow());
      start.environment().put("SKEP_PEER_HEAP_GB", "2");
      Programs.run(start, Duration.ofMinutes(30)).requireSuccess();
    }

    @Override
    public void close() {
      Shared.peer(script, "stop");
    }
  }
}
