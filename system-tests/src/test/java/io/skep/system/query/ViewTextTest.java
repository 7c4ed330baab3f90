package io.skep.system.query;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A view is read from its expanded text, which must mean what its query did. */
class ViewTextTest {
  private static Connection connection;

  @BeforeAll
  static void createTables() throws SQLException {
    connection =
        QueryDatabase.create(
            "view_text",
            "create table t (a int, `b c` struct<x:int>)",
            "insert into t select 1, named_struct('x', 2)",
            "create table u (a int, d string)",
            "insert into u values (1, 'one'), (2, 'two')");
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
          select * from (select *, a + 1, 5 from u) s
          select `_c1` from (select *, a + 1 from u) s
          select * from (select * from t join u on t.a = u.a) s
          select * from t full join u using (a)
          select `b c`.x, t.`b c`.x + 1 from t
          select hash(*), count(*) over () from u
          select d as a, count(*) n from u group by d having n > 0 order by a desc limit 1
          with t as (select d from u) select * from t
          select d from u where exists (select 1 from t where t.a = u.a and d = 'one')
          select * from u lateral view explode(array(a, 0)) e as n
          select * from (select a from u) union all select a from t
          """)
  void viewGivesTheRowsOfItsQueryFromAnotherDatabase(String query) throws SQLException {
    Sql.execute(connection, "use view_text", "create or replace view v as " + query);
    List<String> expected = Sql.rows(connection, query);
    Sql.execute(connection, "use default");

    assertThat(Sql.rows(connection, "select * from view_text.v"))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(expected);
  }
}
