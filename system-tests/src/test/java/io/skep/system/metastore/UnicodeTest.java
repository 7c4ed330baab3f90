package io.skep.system.metastore;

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

/** Chinese and emoji from SQL to the metastore's database and back, in each of the three modes. */
class UnicodeTest {
  @TempDir private Path state;

  @Test
  void survivesInSqlite() throws SQLException {
    roundTrip(TestServer.shared());
  }

  @Test
  @Tag("ci")
  void survivesInMysql() throws SQLException {
    try (TestServer server = TestServer.start(state, TestMysql.settings())) {
      roundTrip(server);
    }
  }

  @Test
  @Tag("ci")
  void survivesThroughARemoteMetastoreOnMysql() throws SQLException {
    try (TestMetastore metastore = new TestMetastore(state, TestMysql.settings());
        TestServer server =
            TestServer.start(state, Map.of("hive.metastore.uris", metastore.uri()))) {
      roundTrip(server);
    }
  }

  private static void roundTrip(TestServer server) throws SQLException {
    try (Connection connection = server.connect()) {
      Sql.execute(
          connection,
          "create database `销售🐝` comment '库🐝'",
          "use `销售🐝`",
          "create table `订单🐝` (`金额🐝` int comment '列🐝') comment '表🐝' partitioned by (`城市` string comment '区🐝') tblproperties ('键🐝'='值🐝')",
          "insert into `订单🐝` partition (`城市`) values (1, '北京🐝'), (2, '北京🦋'), (3, 'é'), (4, 'e'), (5, 'E')",
          "create view `视图` comment '图🐝' as select `金额🐝` from `订单🐝` where `城市` = '北京🦋'");

      assertThat(Sql.rows(connection, "select * from `视图`")).containsExactly("2");
      assertThat(Sql.rows(connection, "select `金额🐝` from `订单🐝` where `城市` = 'e'"))
          .containsExactly("4");
      assertThat(Sql.rows(connection, "show tables")).containsExactly("视图", "订单🐝");
      assertThat(Sql.rows(connection, "show partitions `订单🐝`"))
          .containsExactly("城市=E", "城市=e", "城市=é", "城市=北京🐝", "城市=北京🦋");
      String[] tableTexts = {"金额🐝", "列🐝", "表🐝", "区🐝", "键🐝", "值🐝", "销售🐝.db/订单🐝"};
      for (String statement :
          List.of("show create table", "describe formatted", "describe extended")) {
        assertThat(Sql.rows(connection, statement + " `订单🐝`").toString())
            .as(statement)
            .contains(tableTexts);
      }
      assertThat(Sql.rows(connection, "show create table `视图`").toString()).contains("北京🦋");
      assertThat(Sql.rows(connection, "describe formatted `视图`").toString()).contains("图🐝");
      assertThat(Sql.value(connection, "describe database `销售🐝`")).contains("库🐝");
      assertThat(
              Sql.rows(connection.getMetaData().getColumns(null, "销售🐝", "订单🐝", null)).toString())
          .contains("金额🐝", "列🐝");
      Sql.execute(connection, "use default", "drop database `销售🐝` cascade");
    }
  }
}
