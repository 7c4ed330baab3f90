package io.skep.system.query;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import io.skep.system.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainTest {
  private static Connection connection;

  @BeforeAll
  static void createTables() throws SQLException {
    connection =
        QueryDatabase.create(
            "explained",
            "create table sales (item int, note string) partitioned by (day int)",
            "insert into sales values (1, 'a', 1), (2, 'b', 2), (3, 'c', 3), (4, 'd', null)",
            "create table days (day int, name string)",
            "insert into days values (1, 'Mon'), (2, 'Tue'), (9, 'Wed')",
            "create view recent as select * from sales where day >= 2");
  }

  @AfterAll
  static void close() throws SQLException {
    connection.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          select item from sales where day = 1 + 1 | 1 | 2
          select item from sales where day % 2 = 1 and item > 1 | 2 | 3
          select item from sales where (day = 1 and item = 1) or (day = 2 and item = 0) | 2 | 1
          select item from sales where day = 1 or item = 3 | 4 | 1 3
          select item from sales where day is null | 1 | 4
          select item from sales where (day, item) in ((1, 1), (2, 9)) | 2 | 1
          select item from recent where day < 3 | 1 | 2
          select item from sales s join days d on s.day = d.day where d.day = 2 | 1 | 2
          select item from sales s join days d on s.day = d.day where d.name = 'Tue' | 1 | 2
          select item from sales s join days d on s.day = d.day + 1 where d.name like '%n' | 1 | 2
          select item from sales s join days d on s.day = d.day where d.name = 'Fri' | 0 |
          select item from sales s left join days d on s.day = d.day and d.name = 'Tue' | 4 | 1 2 3 4
          select item from sales s left anti join days d on s.day = d.day and d.name = 'Tue' | 4 | 1 3 4
          select item from days d left join sales s on s.day = d.day where d.day = 9 | 0 | NULL
          select item from sales s left join days d on s.day = d.day and s.day = 1 | 4 | 1 2 3 4
          select d.day from days d left join sales s on s.day = d.day where s.day is null | 4 | 9
          select n from (select day, count(*) n from sales group by day) g where day = 3 | 1 | 1
          select n from (select day, count(*) n from sales group by rollup(day)) g where day is null | 4 | 1 4
          select n from (select day, count(*) over (partition by day) n from sales) w where day = 3 | 1 | 1
          select n from (select day, count(*) over () n from sales) w where day = 3 | 4 | 4
          select item from (select * from sales order by item limit 1) l where day = 2 | 4 |
          with s as (select * from sales) select item from s where day = 1 union all select item from s where day = 3 | 2 | 1 3
          """)
  void readsOnlyThePartitionsThatCanMatter(String query, int partitions, String rows)
      throws SQLException {
    assertThat(explain("explain " + query)).contains("partitions: " + partitions + " of 4");
    assertThat(Sql.rows(connection, query))
        .containsExactlyInAnyOrder(rows == null ? new String[0] : rows.split(" "));
  }

  @Test
  void showsWhatEachScanReadsAndSkips() throws SQLException {
    assertThat(explain("explain select count(*) from (select * from sales) s where item > 2"))
        .containsSubsequence(
            "Fragment 0",
            "Aggregate",
            "Scan",
            "table: explained.sales",
            "columns: item",
            "pushed down: item > 2")
        .noneMatch(line -> line.startsWith("milliseconds"));
  }

  @Test
  void analyzeRunsAnInsertWithoutWriting() throws SQLException {
    assertThat(
            explain("explain analyze insert into days select item, note from sales where day < 3"))
        .contains("output: appended to explained.days", "rows: 2")
        .anyMatch(line -> line.startsWith("milliseconds: "));
    assertThat(Sql.value(connection, "select count(*) from days")).isEqualTo("3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          select collect_set(note) from sales | true
          select size(collect_set(note)) from sales | false
          select sort_array(collect_list(note)) from sales | false
          select size(a) from (select collect_set(note) a from sales) c where array_contains(a, 'a') | false
          select size(a), a[0] from (select collect_list(note) a from sales) c | true
          select size(a) from (select collect_list(note) a from sales) c where a[0] = 'a' | true
          select size(a) from (select collect_set(note) a from sales union select array('a')) c | true
          select (select count(*) from days where name = a[0]) from (select collect_list(note) a from sales) c | true
          with c as (select collect_set(note) a from sales) select x.a[0] from c x, c y | true
          """)
  void sortsForACollectionOnlyWhereItsOrderShows(String query, boolean sorts) throws SQLException {
    assertThat(explain("explain " + query).stream().anyMatch(line -> line.contains("ORDER BY")))
        .isEqualTo(sorts);
  }

  @Test
  void formattedIsJson() throws Exception {
    String text = Sql.value(connection, "explain formatted select '\"' from sales where day = 1");

    List<String> tokens = new ArrayList<>();
    try (JsonParser json = new JsonFactory().createParser(text)) {
      while (json.nextToken() != null) {
        tokens.add(json.getText());
      }
    }
    assertThat(tokens).containsSubsequence("fragments", "operator", "Scan", "partitions", "1 of 4");
  }

  @Test
  void dependencyListsTablesAndPartitions() throws SQLException {
    assertThat(Sql.value(connection, "explain dependency select * from recent where day = 3"))
        .isEqualTo(
            """
            {"input_tables":[{"tablename":"explained@recent","tabletype":"VIRTUAL_VIEW"},\
            {"tablename":"explained@sales","tabletype":"MANAGED_TABLE",\
            "tableParents":"[explained@recent]"}],\
            "input_partitions":[{"partitionName":"explained@sales@day=3"}]}""");
  }

  private static List<String> explain(String statement) throws SQLException {
    return Sql.rows(connection, statement).stream().map(String::strip).toList();
  }
}
