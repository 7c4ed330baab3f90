package io.skep.system.query;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryErrorsTest {
  private static Connection connection;

  @BeforeAll
  static void createTables() throws SQLException {
    connection =
        QueryDatabase.create(
            "query_errors",
            "create table staff (id int, name string, home struct<city:string>)",
            "create table depts (id int, title string) partitioned by (year int)",
            "create view first_view as select 1 a",
            "create view second_view as select a from first_view");
  }

  @AfterAll
  static void close() throws SQLException {
    connection.close();
  }

  /** The caret marks where the error must point. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          select 1 from ^staf | 10001 | Table not found 'staf'. Did you mean 'staff'?
          select ^nmae from staff | 10004 | (possible column names are: id, name, home). Did you mean 'name'?
          select s.^nmae from staff s | 10002 | Did you mean 'name'?
          select ^staf.id from staff | 10004 | Did you mean 'staff'?
          select ^staf.* from staff | 10009 | Did you mean 'staff'?
          select ^id from staff, depts | 10007 | it is in both staff and depts
          select ^id from (select staff.id, depts.id from staff, depts) x | 10007 | x has it twice
          select ^uper(name) from staff | 10011 | Did you mean 'upper'?
          select ^name, count(*) from staff group by id | 10025 | not in GROUP BY key 'name'
          select id from staff where ^count(*) > 1 | 10128 | count cannot be used in WHERE
          select sum(^max(id)) from staff | 10128 | max cannot be used in another aggregate
          select count(*) n from staff group by ^n | 10128 | GROUP BY cannot use an item
          select id from staff where ^rank() over (order by id) = 1 | 40000 | cannot be used in WHERE
          select ^row_number() from staff | 40000 | needs an OVER clause
          select sum(id) over ^wn from staff window win as () | 40000 | Did you mean 'win'?
          select 1 + ^explode(array(1)) | 10081 | must be a whole select item
          select explode(map(1, 2)) as (^k) | 10083 | gives 2 columns, but there are 1 aliases
          select id from staff order by ^2 | 40000 | position 2 is not between 1 and 1
          select distinct id from staff order by ^name | 10004 | ordered only by what is selected
          select id from staff union ^select 1, 2 | 40000 | has 2 columns and the first has 1
          select 1 from staff where id in (^select 1, 2) | 40000 | has 2 columns where 1 can be used
          select 1 from staff join depts using (^name) | 10004 | right side of the join has no column
          values (1), (^1, 2) | 40000 | This row has 2 values and the first has 1
          select ^date '2024-13-45x' | 40000 | is not a valid date
          insert into ^staff values (1) | 10044 | it takes 3 columns (id, name, home), but the query has 1
          insert into staff (^nmae) values ('x') | 40000 | Did you mean 'name'?
          insert into depts partition (year=^'x') values (1, 'x') | 40000 | 'x' is not a valid int
          """)
  void namesTheCauseAndThePlace(String marked, int code, String message) {
    SQLException failure = Sql.failure(connection, marked.replace("^", ""));

    assertThat(failure.getMessage()).contains("1:" + marked.indexOf('^') + " ", message);
    assertThat(failure.getErrorCode()).isEqualTo(code);
  }

  @Test
  void viewCannotReadItself() {
    assertThat(
            Sql.failure(connection, "alter view first_view as select a from second_view")
                .getMessage())
        .contains("query_errors.first_view would read itself");
  }

  @Test
  void strictModeRefusesCostlyQueries() throws SQLException {
    try (Connection strict = TestServer.shared().connect()) {
      Sql.execute(strict, "use query_errors", "set hive.mapred.mode=strict");

      assertThat(Sql.failure(strict, "select 1 from staff a, staff b").getMessage())
          .contains("A Cartesian product is refused");
      assertThat(Sql.failure(strict, "select 1 from depts where id = 1").getErrorCode())
          .isEqualTo(10056);
      assertThat(
              Sql.rows(strict, "select 1 from staff s, depts d where s.id = d.year and s.id = 1"))
          .isEmpty();
    }
  }

  @Test
  void rowThatBreaksAConstraintFailsTheWholeInsert() throws SQLException {
    Sql.execute(
        connection,
        "create table checked (id int not null enable, n int default 5, m int check (m > 0) enable)",
        "insert into checked (id) select id from (values (1), (null)) v(id) where id is not null");

    assertThat(
            Sql.failure(connection, "insert into checked values (2, 1, 1), (null, 1, 1)")
                .getMessage())
        .contains("NOT NULL constraint on 'id'");
    assertThat(Sql.failure(connection, "insert into checked values (2, default, 0)").getMessage())
        .contains("constraint CHECK");
    assertThat(Sql.rows(connection, "select * from checked")).containsExactly("1|5|NULL");
  }
}
