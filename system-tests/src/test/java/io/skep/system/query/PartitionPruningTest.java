package io.skep.system.query;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * Random queries give the same rows from a partitioned table as from one that has no partitions.
 */
class PartitionPruningTest {
  private static final int QUERIES = 150;
  private static final List<String> JOINS =
      List.of("join", "left join", "right join", "full join", "left semi join", "left anti join");
  private static final List<String> SET_OPERATORS =
      List.of("union all", "union", "intersect", "except", "except all");

  private final Random random = new Random(Long.getLong("pruning.seed", 5));
  private int names;

  @Test
  void pruningChangesNoResult() throws SQLException {
    try (Connection connection =
        QueryDatabase.create(
            "pruning",
            "create table flat (v int, k int)",
            "insert into flat values (1, 1), (2, 1), (1, 2), (3, 2), (null, 3), (3, 3), (2, null)",
            "create table parted (v int) partitioned by (k int)",
            "insert into parted select * from flat")) {
      for (int i = 0; i < QUERIES; i++) {
        String query = "select v, k from (%s) q where %s".formatted(query(3), condition("q"));

        assertThat(Sql.rows(connection, query.replace("TABLE", "parted")))
            .as(query)
            .containsExactlyInAnyOrderElementsOf(
                Sql.rows(connection, query.replace("TABLE", "flat")));
      }
    }
  }

  /** A query with the columns v and k. */
  private String query(int depth) {
    if (depth == 0) {
      return "select v, k from TABLE";
    }
    String input = query(depth - 1);
    return switch (random.nextInt(10)) {
      case 0 -> "select v, k from (%s) a where %s".formatted(input, condition("a"));
      case 1 ->
          "select %s v, %s k from (%s) a"
              .formatted(pick("v", "k"), pick("v", "k + 1", "2", "coalesce(k, 2)"), input);
      case 2 ->
          "select max(v) v, k from (%s) a group by %s".formatted(input, pick("k", "rollup(k)"));
      case 3 ->
          "select max(v) over (%s) v, k from (%s) a"
              .formatted(pick("partition by k", "partition by v", "order by k"), input);
      case 4 -> "select v, k from (%s) a order by k, v limit 3".formatted(input);
      case 5 -> "(%s) %s (%s)".formatted(input, pick(SET_OPERATORS), query(random.nextInt(depth)));
      case 6 -> {
        String name = "c" + names++;
        yield "with %s as (%s) %s"
            .formatted(name, input, join("select * from " + name, "select * from " + name));
      }
      default -> join(input, query(random.nextInt(depth)));
    };
  }

  private String join(String left, String right) {
    String kind = pick(JOINS);
    boolean showsRight = !kind.contains("semi") && !kind.contains("anti");
    return "select %s.v, %s.k from (%s) a %s (%s) b on a.k %s b.%s and %s"
        .formatted(
            showsRight ? pick("a", "b") : "a",
            showsRight ? pick("a", "b") : "a",
            left,
            kind,
            right,
            pick("=", "=", "<=>", "<"),
            pick("k", "k", "v"),
            pick("true", condition("a"), condition("b")));
  }

  private String condition(String table) {
    String column = table + "." + pick("k", "k", "v");
    return switch (random.nextInt(7)) {
      case 0 -> column + pick(" is null", " is not null", " <=> null", " in (1, 3)");
      case 1 -> "(" + condition(table) + pick(" and ", " or ") + condition(table) + ")";
      case 2 -> "not (" + condition(table) + ")";
      case 3 -> "coalesce(" + column + ", 2) = 2";
      default -> column + pick(" = ", " <> ", " > ", " <= ") + random.nextInt(1, 4);
    };
  }

  private String pick(String... choices) {
    return pick(List.of(choices));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
