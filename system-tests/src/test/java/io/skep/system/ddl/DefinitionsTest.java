package io.skep.system.ddl;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DefinitionsTest {
  private Connection connection;

  @BeforeEach
  void connect() throws SQLException {
    connection = TestServer.shared().connect();
    Sql.execute(connection, "create database if not exists definitions", "use definitions");
  }

  @AfterEach
  void disconnect() throws SQLException {
    connection.close();
  }

  private List<String> description() throws SQLException {
    return Sql.rows(connection, "describe formatted t").stream()
        .filter(row -> !row.startsWith("CreateTime"))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "table t (`a``b` int comment 'it\\'s\\n\\\\ 中 \\u0024{x}', s struct<`Select`:array<map<string,decimal(4,1)>>>, u uniontype<int,char(2)>) comment ';'",
        "external table t (a int) partitioned by (d date comment 'day') row format delimited fields terminated by '\\001' escaped by '\\\\' null defined as ''",
        "table t (a int, b string) clustered by (a, b) sorted by (b desc) into 4 buckets skewed by (a, b) on ((1, 'x'), (2, '\\'')) stored as directories stored as orc",
        "table t (a int not null, b string default 'x' check (b <> ''), c int, primary key (a, b) disable rely, unique (c) disable, check (a < c),"
            + " foreign key (c) references t (a) disable) stored as parquet tblproperties ('k'='v')",
        "transactional table t (a int)",
        "table t (a int) row format serde 'org.apache.hadoop.hive.serde2.OpenCSVSerde' with serdeproperties ('quoteChar'='\\'')"
      })
  void showCreateTableReplaysToAnEqualTable(String definition) throws SQLException {
    Sql.execute(connection, "create " + definition);
    List<String> before = description();
    String shown = String.join("\n", Sql.rows(connection, "show create table t"));
    Sql.execute(connection, "drop table t", shown);
    assertThat(description()).isEqualTo(before);
    assertThat(String.join("\n", Sql.rows(connection, "show create table t"))).isEqualTo(shown);
    Sql.execute(connection, "drop table t");
  }

  @Test
  void temporaryTablesBelongToTheirSessionAndGoWithIt() throws SQLException {
    Path directory;
    try (Connection other = TestServer.shared().connect()) {
      Sql.execute(connection, "create temporary table mine as select 1 a");
      Sql.execute(
          other,
          "use definitions",
          "create temporary table mine partitioned by (p) as select 2 a, 'x' p");
      assertThat(Sql.value(connection, "select * from mine")).isEqualTo("1");
      assertThat(Sql.value(other, "select * from mine")).isEqualTo("2|x");
      String location =
          Sql.rows(other, "describe formatted mine").stream()
              .filter(row -> row.startsWith("Location"))
              .findFirst()
              .orElseThrow();
      directory = Path.of(location.split("\\|")[1].strip().substring("file:".length()));
      assertThat(directory).isNotEmptyDirectory();
    }
    assertThat(directory).doesNotExist();
  }

  @Test
  void aTableMayHaveThousandsOfColumnsAndConstraints() throws SQLException {
    Sql.execute(
        connection,
        IntStream.range(0, 2000)
            .mapToObj(i -> "c" + i + " int not null default " + i)
            .collect(Collectors.joining(", ", "create table wide (", ")")));
    assertThat(Sql.rows(connection, "describe formatted wide"))
        .filteredOn(row -> row.startsWith("Constraint Name"))
        .hasSize(4000);
    Sql.execute(connection, "drop table wide");
  }

  @Test
  void alterationsAtOnceAreAllKept() throws Exception {
    Sql.execute(connection, "create table busy (a int)");
    List<Callable<Boolean>> alterations = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      String sql = "alter table definitions.busy add columns (c" + i + " int)";
      alterations.add(
          () -> {
            try (Connection own = TestServer.shared().connect()) {
              Sql.execute(own, sql);
              return true;
            }
          });
    }
    try (ExecutorService clients = Executors.newCachedThreadPool()) {
      for (Future<Boolean> alteration : clients.invokeAll(alterations)) {
        alteration.get();
      }
    }
    assertThat(Sql.rows(connection, "show sorted columns in busy"))
        .containsExactly("a", "c0", "c1", "c2", "c3", "c4", "c5");
  }
}
