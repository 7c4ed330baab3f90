package io.skep.benchmarks.functions;

import static java.util.Objects.requireNonNull;

import io.skep.benchmarks.Scratch;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.function.define.Family;
import io.skep.jdbc.SkepDriver;
import io.skep.server.SkepServer;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Runs every built-in's documented example over a million rows, and prints its CPU time beside that
 * of a query that only makes the rows. Arguments name the functions to run; none means all.
 * Functions with no argument that can vary are left out.
 */
public final class FunctionBenchmark {
  private static final int ROWS = 1_000_000;
  private static final int SAMPLE_ROWS = 20_000;
  private static final int ROWS_PER_GROUP = 100;

  /** A function that takes longer than this is estimated from the sample. */
  private static final double SLOW_MILLIS = 20_000;

  private static final Pattern LITERAL =
      Pattern.compile("(?:date |timestamp )?'[^']*'|(?<![\\w.])-?\\d+(?:\\.\\d+)?\\b|\\bnull\\b");

  private final Connection connection;

  private FunctionBenchmark(Connection connection) {
    this.connection = connection;
  }

  public static void main(String[] arguments) throws IOException, SQLException {
    Scratch state = Scratch.create();
    Settings settings =
        new Settings(
            Map.of(
                CoreSettings.STATE_DIRECTORY.key(),
                state.path().toString(),
                "hive.server2.thrift.port",
                "0",
                "hive.server2.webui.port",
                "0",
                "hive.metastore.port",
                "0"));
    try (state;
        SkepServer server = SkepServer.start(settings);
        Connection connection = new SkepDriver().connect(server.jdbcUrl(), new Properties())) {
      new FunctionBenchmark(requireNonNull(connection)).report(Set.of(arguments));
    }
  }

  private void report(Set<String> wanted) {
    String baselineQuery =
        "SELECT count(e) FROM (SELECT " + varying("'text'") + " AS e FROM ROWS) q";
    measure(baselineQuery);
    double baseline = measure(baselineQuery);
    System.out.printf("%-32s %10s %8s%n", "Function", "CPU ms", "Ratio");
    print("(the rows alone)", baseline, baseline);
    Set<FunctionDefinition.Help> seen = new HashSet<>();
    for (Family family : FunctionCatalog.families()) {
      for (FunctionDefinition function : family.functions().values()) {
        if (seen.add(function.help()) && (wanted.isEmpty() || wanted.contains(function.name()))) {
          queries(function).stream()
              .filter(this::compiles)
              .findFirst()
              .ifPresent(query -> print(function.name(), measure(query), baseline));
        }
      }
    }
  }

  private static void print(String name, double millis, double baseline) {
    System.out.printf("%-32s %10.0f %8.1f%n", name, millis, millis / baseline);
  }

  /** False if the argument that varies must be a constant. */
  private boolean compiles(String query) {
    try {
      run(query, ROWS_PER_GROUP);
      return true;
    } catch (IllegalStateException e) {
      return false;
    }
  }

  /** The example over many rows, in each way that may work. */
  private static List<String> queries(FunctionDefinition function) {
    String example = function.help().example().substring("SELECT ".length());
    int from = example.indexOf(" FROM (SELECT");
    if (from >= 0 && !(function.binder() instanceof FunctionDefinition.Generator)) {
      return List.of(
          "SELECT count(e) FROM (SELECT %s AS e FROM (SELECT n %% 1000 AS x, n AS y FROM ROWS) t) q"
              .formatted(example.substring(0, from)));
    }
    String call =
        from < 0
            ? example
            : example.substring(from + " FROM (SELECT".length(), example.lastIndexOf(')'));
    String form =
        function.binder() instanceof FunctionDefinition.Generator
            ? "SELECT count(*) FROM (SELECT %s FROM ROWS) q"
            : "SELECT count(e) FROM (SELECT %s AS e FROM ROWS) q";
    return LITERAL
        .matcher(call)
        .results()
        .map(
            literal ->
                call.substring(0, literal.start())
                    + varying(literal.group())
                    + call.substring(literal.end()))
        .map(form::formatted)
        .toList();
  }

  /** The same value with a NULL in each vector, which could otherwise be computed as one row. */
  private static String varying(String literal) {
    return "if(n % 500 <> 7, " + literal + ", null)";
  }

  private double measure(String query) {
    run(query, SAMPLE_ROWS);
    double estimate = run(query, SAMPLE_ROWS) * ROWS / SAMPLE_ROWS;
    if (estimate > SLOW_MILLIS) {
      return estimate;
    }
    double first = run(query, ROWS);
    return Math.min(first, run(query, ROWS));
  }

  private double run(String query, int rows) {
    String source =
        "(SELECT a * 100 + b AS n FROM (SELECT posexplode(split(space(%d), ' ')) AS (a, c)) s"
                .formatted(rows / ROWS_PER_GROUP - 1)
            + " LATERAL VIEW posexplode(split(space(99), ' ')) u AS b, d) r";
    long start = cpuNanos();
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(query.replace("FROM ROWS", "FROM " + source))) {
      result.next();
    } catch (SQLException e) {
      throw new IllegalStateException(query, e);
    }
    return (cpuNanos() - start) / 1e6;
  }

  private static long cpuNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
  }
}
