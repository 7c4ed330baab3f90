package io.skep.system.transactions;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random statements must leave a transactional table equal to a map that is changed alike. */
class TableModelTest {
  private static final int KEYS = 12;
  private static final int STEPS = Integer.getInteger("skep.model.steps", 50);
  private static final long SEED = Long.getLong("skep.model.seed", 8);

  @TempDir static Path state;
  private static TestServer server;

  private final Random random = new Random(SEED);
  private TreeMap<Integer, Integer> model = new TreeMap<>();
  private Optional<TreeMap<Integer, Integer>> atStart = Optional.empty();

  @BeforeAll
  static void start() {
    server =
        TestServer.start(
            state,
            Map.of(
                "hive.compactor.check.interval",
                "300ms",
                "hive.compactor.cleaner.retention.time.seconds",
                "0"));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  /** Each table starts as a plain one, so that it has original files. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(id int, n int, k int)",
        "(id int, n int) partitioned by (k int) clustered by (id) into 3 buckets"
      })
  void agreesWithTheModel(String shape) throws SQLException {
    try (Connection connection = server.connect()) {
      Sql.execute(
          connection,
          "drop table if exists t",
          "create table t " + shape + " stored as orc",
          insert(),
          insert());
      Sql.execute(connection, "alter table t set tblproperties ('transactional'='true')");
      List<String> history = new ArrayList<>();
      for (int step = 0; step < STEPS; step++) {
        history.add(next());
        Sql.execute(connection, history.getLast());
        assertThat(Sql.rows(connection, "select id, n from t order by id"))
            .as("seed %d, after%n%s", SEED, String.join("\n", history))
            .isEqualTo(
                model.entrySet().stream().map(row -> row.getKey() + "|" + row.getValue()).toList());
      }
    }
  }

  private String next() {
    int divisor = 2 + random.nextInt(3);
    int remainder = random.nextInt(divisor);
    return switch (random.nextInt(12)) {
      case 0, 1 -> insert();
      case 2, 3 -> {
        model.replaceAll((id, n) -> id % divisor == remainder ? n + id : n);
        yield "update t set n = n + id where id % " + divisor + " = " + remainder;
      }
      case 4 -> {
        model.values().removeIf(n -> n % divisor == remainder);
        yield "delete from t where n % " + divisor + " = " + remainder;
      }
      case 5, 6 -> merge();
      case 7 -> overwrite();
      case 8, 9 ->
          "alter table t compact '" + (random.nextBoolean() ? "major" : "minor") + "' and wait";
      default -> beginOrEnd();
    };
  }

  private String insert() {
    Map<Integer, Integer> rows = someRows();
    rows.keySet().removeAll(model.keySet());
    model.putAll(rows);
    return rows.isEmpty()
        ? "insert into t select * from t where false"
        : "insert into t " + values(rows);
  }

  private String merge() {
    Map<Integer, Integer> source = someRows();
    source.forEach(
        (id, n) ->
            model.merge(id, n, (old, given) -> given < 25 ? null : Integer.valueOf(old + given)));
    return "merge into t using ("
        + values(source)
        + ") s (id, n, k) on t.id = s.id when matched and s.n < 25 then delete"
        + " when matched then update set n = t.n + s.n when not matched then insert values (s.id, s.n, s.k)";
  }

  private String overwrite() {
    if (random.nextInt(4) == 0) {
      model.clear();
      return "truncate table t";
    }
    model.replaceAll((_, n) -> n + 1);
    return "insert overwrite table t select id, n + 1, k from t";
  }

  private String beginOrEnd() {
    if (atStart.isEmpty()) {
      atStart = Optional.of(new TreeMap<>(model));
      return "start transaction";
    }
    boolean commits = random.nextBoolean();
    model = commits ? model : atStart.get();
    atStart = Optional.empty();
    return commits ? "commit" : "rollback";
  }

  private Map<Integer, Integer> someRows() {
    Map<Integer, Integer> rows = new TreeMap<>();
    random.ints(4, 0, KEYS).forEach(id -> rows.put(id, random.nextInt(100)));
    return rows;
  }

  private static String values(Map<Integer, Integer> rows) {
    return rows.entrySet().stream()
        .map(row -> "(%d, %d, %d)".formatted(row.getKey(), row.getValue(), row.getKey() % 2))
        .collect(Collectors.joining(", ", "values ", ""));
  }
}
