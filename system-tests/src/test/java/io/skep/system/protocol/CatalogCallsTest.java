package io.skep.system.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The catalog calls. The expected rows are Hive's. */
class CatalogCallsTest {
  private static Connection connection;
  private static DatabaseMetaData catalog;

  @BeforeAll
  static void create() throws SQLException {
    connection = TestServer.shared().connect();
    catalog = connection.getMetaData();
    Sql.execute(
        connection,
        "create database catalog_calls",
        "use catalog_calls",
        "create table p (id int, k string, constraint pk primary key (id, k) disable novalidate) comment 'parent'",
        "create table t (c int, h string, e float, i varchar(5), l timestamp, o array<int>, constraint fk foreign key (c, h) references p (id, k) disable novalidate) partitioned by (z string)",
        "create view v as select id from p",
        "create temporary table t_mp (x int)");
  }

  @AfterAll
  static void close() throws SQLException {
    connection.close();
  }

  @Test
  void tables() throws SQLException {
    assertThat(
            cells(
                catalog.getTables(null, "CATALOG\\_calls", null, null),
                "TABLE_NAME",
                "TABLE_TYPE",
                "REMARKS"))
        .containsExactly("p TABLE parent", "t TABLE null", "t_mp TABLE null", "v VIEW null");
    assertThat(
            cells(
                catalog.getTables(null, "catalog_calls", "_", new String[] {"VIEW"}), "TABLE_NAME"))
        .containsExactly("v");
    assertThat(Sql.rows(catalog.getTableTypes()))
        .containsExactly("TABLE", "VIEW", "MATERIALIZED_VIEW");
    assertThat(Sql.rows(catalog.getCatalogs())).isEmpty();
  }

  @Test
  void columns() throws SQLException {
    assertThat(
            cells(
                catalog.getColumns(null, "catalog_calls", "t", "%"),
                "ORDINAL_POSITION",
                "COLUMN_NAME",
                "DATA_TYPE",
                "TYPE_NAME",
                "COLUMN_SIZE",
                "DECIMAL_DIGITS"))
        .containsExactly(
            "1 c 4 INT 10 0",
            "2 h 12 STRING 2147483647 null",
            "3 e 6 FLOAT 7 7",
            "4 i 12 VARCHAR 5 null",
            "5 l 93 TIMESTAMP 29 9",
            "6 o 2003 array<int> null null",
            "7 z 12 STRING 2147483647 null");
    assertThat(
            cells(
                catalog.getColumns(null, "catalog_calls", "p", "k"),
                "ORDINAL_POSITION",
                "IS_NULLABLE"))
        .containsExactly("2 NO");
  }

  @Test
  void keys() throws SQLException {
    assertThat(Sql.rows(catalog.getPrimaryKeys(null, "catalog_calls", "p")))
        .containsExactly("NULL|catalog_calls|p|id|1|pk", "NULL|catalog_calls|p|k|2|pk");
    assertThat(Sql.rows(catalog.getCrossReference(null, "catalog_calls", "p", null, null, null)))
        .containsExactly(
            "NULL|catalog_calls|p|id|NULL|catalog_calls|t|c|1|0|0|fk|pk|0",
            "NULL|catalog_calls|p|k|NULL|catalog_calls|t|h|2|0|0|fk|pk|0");
    assertThat(Sql.rows(catalog.getPrimaryKeys(null, "catalog_calls", "absent"))).isEmpty();
  }

  @Test
  void functionsAndTypes() throws SQLException {
    assertThat(cells(catalog.getFunctions(null, null, "subs%"), "FUNCTION_NAME"))
        .containsExactly("substr", "substring", "substring_index");
    assertThat(cells(catalog.getFunctions(null, null, "explode"), "FUNCTION_TYPE"))
        .containsExactly("2");
    assertThat(Sql.rows(catalog.getTypeInfo()))
        .contains("DECIMAL|3|38|NULL|NULL|NULL|1|false|3|false|false|false|NULL|0|0|NULL|NULL|10");
  }

  @Test
  void updateCounts() throws SQLException {
    try (Statement statement = connection.createStatement()) {
      assertThat(statement.executeUpdate("insert into p values (1, 'a'), (2, 'b')")).isEqualTo(2);
    }
  }

  private static List<String> cells(ResultSet results, String... columns) throws SQLException {
    List<String> rows = new ArrayList<>();
    while (results.next()) {
      StringJoiner row = new StringJoiner(" ");
      for (String column : columns) {
        row.add(results.getString(column));
      }
      rows.add(row.toString());
    }
    return rows;
  }
}
