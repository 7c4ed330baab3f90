package io.skep.system.tpcds;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.benchmarks.Tpcds;
import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every TPC-DS query gives Spark's rows at scale 1. */
@Tag("slow")
class TpcdsTest {
  private static final Pattern FRACTION = Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?");

  @TempDir static Path state;
  private static SparkReference spark;
  private static SkepProcess server;
  private static Connection skep;

  @BeforeAll
  static void start() throws Exception {
    spark = SparkReference.prepare();
    // Spark sorts NULL as the smallest value, which decides what a LIMIT keeps.
    server = SkepProcess.server(state, Map.of("hive.default.nulls.last", "false"));
    skep = server.connect();
    spark.declareTables(skep);
  }

  @AfterAll
  static void stop() {
    if (server != null) {
      server.close();
    }
  }

  @TestFactory
  Stream<DynamicTest> queriesAgreeWithSpark() {
    return Tpcds.queryNames().stream()
        .filter(name -> name.matches(System.getProperty("tpcds.queries", ".*")))
        .map(name -> DynamicTest.dynamicTest(name, () -> check(name)));
  }

  private static void check(String query) throws Exception {
    List<String> unmatched = new ArrayList<>(spark.answer(query));
    List<String> rows = Sql.rows(skep, SparkReference.query(query));
    assertThat(rows).as(query).hasSameSizeAs(unmatched);
    // Rows that tie in ORDER BY may come in either order.
    for (String row : rows) {
      Optional<String> match = unmatched.stream().filter(other -> agree(row, other)).findFirst();
      assertThat(match)
          .as("%s: %s, where Spark has %s", query, row, unmatched.getFirst())
          .isPresent();
      unmatched.remove(match.orElseThrow());
    }
  }

  private static boolean agree(String row, String other) {
    String[] cells = row.split("\\|", -1);
    String[] others = other.split("\\|", -1);
    return cells.length == others.length
        && IntStream.range(0, cells.length).allMatch(i -> cellsAgree(cells[i], others[i]));
  }

  /** The two give some quotients different scales, so the shorter decides the last digit. */
  private static boolean cellsAgree(String cell, String other) {
    if (!FRACTION.matcher(cell).matches() || !FRACTION.matcher(other).matches()) {
      return cell.equals(other);
    }
    BigDecimal value = new BigDecimal(cell);
    BigDecimal expected = new BigDecimal(other);
    double rounding =
        value.scale() == expected.scale() ? 0 : value.ulp().max(expected.ulp()).doubleValue();
    double difference = value.subtract(expected).abs().doubleValue();
    return difference <= rounding + Math.abs(expected.doubleValue()) * 1e-12;
  }
}
