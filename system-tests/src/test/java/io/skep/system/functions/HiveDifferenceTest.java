package io.skep.system.functions;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.ApacheJars;
import io.skep.system.Shared;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random expressions give the same types and values as on Apache Hive. */
@Tag("slow")
class HiveDifferenceTest {
  private static final int PER_STATEMENT = 50;

  @Test
  void randomExpressionsAgree(@TempDir Path directory) throws Exception {
    List<String> expressions =
        new ExpressionGenerator(Long.getLong("skep.seed", 1))
            .next(Integer.getInteger("skep.expressions", 20_000));
    Set<String> hiveFaults = Set.copyOf(ExpressionGenerator.lines("hive-faults.txt"));
    List<String> differences = new ArrayList<>();
    try (Connection hive = ApacheJars.connect(Shared.peer("hive", "start"));
        Connection skep = TestServer.shared().connect()) {
      Sql.execute(skep, "set skep.strict=false");
      Sql.execute(hive, "set hive.strict.checks.type.safety=false");
      EdgeValues.create(hive, directory);

      for (List<String> some :
          expressions.stream().gather(Gatherers.windowFixed(PER_STATEMENT)).toList()) {
        List<Outcome> expected = Outcome.of(hive, some, " from edges");
        List<Outcome> actual = Outcome.of(skep, some, EdgeValues.inline());
        for (int i = 0; i < some.size(); i++) {
          String difference = difference(expected.get(i), actual.get(i));
          if (difference != null && !hiveFaults.contains(some.get(i))) {
            differences.add(some.get(i) + " => " + difference);
          }
        }
      }
    }
    Path report = Files.write(Path.of("target", "hive-differences.txt"), differences);
    assertThat(differences).as("the differences, also in %s", report).isEmpty();
  }

  private static String difference(Outcome hive, Outcome skep) {
    if (hive.failed() || skep.failed()) {
      return skep.failed() ? "Skep fails: " + skep.error() : "Hive fails: " + hive.error();
    }
    if (!hive.type().equals(skep.type())) {
      return "Hive has the type " + hive.type() + ", Skep " + skep.type();
    }
    for (int row = 0; row < EdgeValues.ROWS; row++) {
      if (!hive.has(row, skep.values().get(row))) {
        return "in row %d Hive gives [%s], Skep [%s]"
            .formatted(row, hive.values().get(row), skep.values().get(row));
      }
    }
    return null;
  }
}
