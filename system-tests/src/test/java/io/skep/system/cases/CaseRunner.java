package io.skep.system.cases;

import static java.util.stream.Collectors.joining;

import io.skep.system.ApacheJars;
import io.skep.system.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs case files, each on a new connection and in an empty database. CONTRIBUTING.md gives their
 * format.
 *
 * @param data the folder that {@code ${data}} names
 */
public record CaseRunner(String url, Path data) {
  private static final int TIMEOUT_SECONDS = 120;
  private static final int LINES_SHOWN = 12;

  public static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(path -> path.toString().endsWith(".hql")).sorted().toList();
    }
  }

  /** Describes each statement whose result is not the recorded one. */
  public List<String> differences(Path file, Path scratch) throws IOException, SQLException {
    String name = file.getFileName().toString().replace(".hql", "").toLowerCase(Locale.ROOT);
    String database = "case_" + name.replaceAll("\\W", "_");
    Path temporary = Files.createTempDirectory(scratch, database);
    List<String> differences = new ArrayList<>();
    try (Connection connection = ApacheJars.connect("hive-jdbc-4", url, "cases", "");
        Statement statement = connection.createStatement()) {
      statement.setQueryTimeout(TIMEOUT_SECONDS);
      Sql.execute(connection, "create database " + database, "use " + database);
      for (Case step : Case.readAll(file)) {
        List<String> actual = answer(statement, step, temporary);
        if (!Answers.agree(step.expected(), actual)) {
          differences.add(
              "%s:%d: %s%nexpected%n%s%nbut got%n%s%n"
                  .formatted(name, step.line(), step.sql(), show(step.expected()), show(actual)));
        }
      }
      Sql.execute(connection, "use default", "drop database if exists " + database + " cascade");
    }
    return differences;
  }

  private List<String> answer(Statement statement, Case step, Path temporary) {
    String sql =
        step.sql().replace("${data}", data.toString()).replace("${tmp}", temporary.toString());
    if (sql.contains("${contrib}")) {
      sql = sql.replace("${contrib}", ApacheJars.classPath("hive-contrib"));
    }
    List<String> lines;
    try {
      if (!statement.execute(sql)) {
        return List.of();
      }
      try (ResultSet results = statement.getResultSet()) {
        lines = Answers.of(results);
      }
    } catch (SQLException e) {
      return Answers.of(e);
    }
    if (step.directives().containsKey("any")) {
      return List.of();
    }
    List<String> rows = lines.subList(1, lines.size());
    Pattern wanted = Pattern.compile(step.directives().getOrDefault("rows", ""));
    rows.removeIf(row -> !wanted.matcher(Answers.cells(row)).find());
    if (!step.isOrdered()) {
      Collections.sort(rows);
    }
    return lines.stream()
        .map(
            line ->
                line.replace(temporary.toString(), "${tmp}").replace(data.toString(), "${data}"))
        .toList();
  }

  private static String show(List<String> lines) {
    return lines.stream().limit(LINES_SHOWN).collect(joining("\n"));
  }
}
