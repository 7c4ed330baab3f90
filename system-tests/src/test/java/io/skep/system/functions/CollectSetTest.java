package io.skep.system.functions;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Enough rows that sets are compacted and merged, against the same sets built here. */
class CollectSetTest {
  private static final int ROWS = 200_000;
  private static final int GROUPS = 7;

  @ParameterizedTest
  @CsvSource({"3, string", "5000, string", "3, bigint", "5000, bigint", "5000, double"})
  void keepsTheFirstOfEachValueInTheStatedOrder(int values, String type) throws SQLException {
    String query =
        """
        select k, collect_set(v) from (
          select n %% %d k, if(n %% 11 = 0, null, cast(n * 7919L %% %d as %s)) v, n
          from (select posexplode(split(space(%d), ' ')) as (n, blank)) t
          distribute by k sort by k, n %% 2, n desc) sorted
        group by k order by k"""
            .formatted(GROUPS, values, type, ROWS - 1);
    String pattern = Map.of("string", "\"%d\"", "bigint", "%d", "double", "%d.0").get(type);
    try (Connection connection = TestServer.shared().connect()) {
      List<String> rows = Sql.rows(connection, query);
      assertThat(rows).hasSize(GROUPS);
      for (int group = 0; group < GROUPS; group++) {
        assertThat(rows.get(group)).endsWith(expected(group, values, pattern));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tinyint(n)",
        "n",
        "bigint(n)",
        "float(n)",
        "cast(n as decimal(4, 1))",
        "date_add('2024-01-01', n)",
        "string(n)",
        "n > 1 desc, n > 2"
      })
  void followsASortKeyOfAnyWidth(String key) throws SQLException {
    String query =
        """
        select collect_set(n) from (
          select n from (select explode(array(2, 3, 1, 3)) as n) t sort by %s desc) sorted"""
            .formatted(key);
    try (Connection connection = TestServer.shared().connect()) {
      assertThat(Sql.rows(connection, query)).containsExactly("[3,2,1]");
    }
  }

  private static String expected(int group, int values, String pattern) {
    return IntStream.range(0, ROWS)
        .filter(n -> n % GROUPS == group && n % 11 != 0)
        .boxed()
        .sorted(
            Comparator.<Integer>comparingInt(n -> n % 2).thenComparing(Comparator.reverseOrder()))
        .map(n -> pattern.formatted(n * 7919L % values))
        .distinct()
        .collect(Collectors.joining(",", "[", "]"));
  }
}
