package io.skep.cli.shell;

import io.skep.core.error.SkepException;
import io.skep.hiveql.parse.Lexeme;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes commands, keywords, functions, databases, tables, and the columns of named tables. */
final class NameCompleter implements Completer {
  /** A request for part of the catalog. */
  @FunctionalInterface
  private interface Lookup {
    ResultSet in(DatabaseMetaData catalog, String database) throws SQLException;
  }

  private final Connections connections;
  private final Map<String, Set<String>> known = new HashMap<>();

  NameCompleter(Connections connections) {
    this.connections = connections;
  }

  /** A statement may have changed the catalog, or the current database. */
  void forget() {
    known.clear();
  }

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    if (line.word().startsWith("!")) {
      Stream.of(BangCommands.Name.values())
          .forEach(name -> candidates.add(new Candidate(name.toString())));
      return;
    }
    boolean lowerCase = line.word().equals(line.word().toLowerCase(Locale.ROOT));
    Set<String> words = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    Set<String> databases = names("", "TABLE_SCHEM", (catalog, _) -> catalog.getSchemas());
    Set<String> tables =
        names(
            "", "TABLE_NAME", (catalog, database) -> catalog.getTables(null, database, "%", null));
    words.addAll(databases);
    words.addAll(tables);
    for (String typed : line.words()) {
      String name = typed.toLowerCase(Locale.ROOT);
      if (tables.contains(name)) {
        words.addAll(
            names(
                name,
                "COLUMN_NAME",
                (catalog, database) -> catalog.getColumns(null, database, name, "%")));
      }
      if (databases.contains(name)) {
        words.addAll(
            names(name, "TABLE_NAME", (catalog, _) -> catalog.getTables(null, name, "%", null)));
      }
    }
    words.addAll(names("", "FUNCTION_NAME", (catalog, _) -> catalog.getFunctions(null, null, "%")));
    Lexeme.keywords().forEach(word -> words.add(lowerCase ? word.toLowerCase(Locale.ROOT) : word));
    words.stream()
        .filter(word -> word.matches("(?U)\\w+"))
        .forEach(word -> candidates.add(new Candidate(word)));
  }

  private Set<String> names(String owner, String column, Lookup lookup) {
    return known.computeIfAbsent(owner + " " + column, _ -> fetch(column, lookup));
  }

  private Set<String> fetch(String column, Lookup lookup) {
    Set<String> names = new HashSet<>();
    try {
      Connection connection = connections.current();
      try (ResultSet found = lookup.in(connection.getMetaData(), connection.getSchema())) {
        while (found.next()) {
          names.add(found.getString(column));
        }
      }
    } catch (SQLException | IOException | SkepException _) {
      // Keywords still complete, and the next statement will report the failure.
    }
    return names;
  }
}
