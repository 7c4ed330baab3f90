package io.skep.system.cases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One statement of a case file, and the result recorded under it.
 *
 * @param directives the {@code -- @name value} lines above it
 */
record Case(int line, String sql, Map<String, String> directives, List<String> expected) {
  private static final Pattern DIRECTIVE = Pattern.compile("-- @(\\w+) *(.*)");
  private static final Pattern RESULT_LINE = Pattern.compile("--[:|!]");

  static List<Case> readAll(Path file) throws IOException {
    List<Case> cases = new ArrayList<>();
    Map<String, String> directives = new HashMap<>();
    List<String> lines = Files.readAllLines(file);
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      Matcher directive = DIRECTIVE.matcher(line);
      if (directive.matches()) {
        directives.put(directive.group(1), directive.group(2).strip());
      } else if (RESULT_LINE.matcher(line).lookingAt()) {
        cases.getLast().expected().add(line);
      } else if (!line.isBlank() && !line.startsWith("--")) {
        int first = i;
        while (!lines.get(i).stripTrailing().endsWith(";")) {
          i++;
        }
        String text = String.join("\n", lines.subList(first, i + 1));
        String sql = text.substring(0, text.lastIndexOf(';'));
        cases.add(new Case(first + 1, sql, Map.copyOf(directives), new ArrayList<>()));
        directives.clear();
      }
    }
    return cases;
  }

  /** Whether the statement fixes the order of its rows. */
  boolean isOrdered() {
    String outer = outermostText().toLowerCase(Locale.ROOT).strip().replaceAll("\\s+", " ");
    return !directives.containsKey("unordered")
        && (outer.matches(".*\\border by\\b.*") || outer.matches("(desc|describe|show create) .*"));
  }

  /** The statement without its strings, comments and whatever stands in parentheses. */
  private String outermostText() {
    StringBuilder outer = new StringBuilder();
    int depth = 0;
    for (int i = 0; i < sql.length(); i++) {
      char next = sql.charAt(i);
      if (next == '\'' || next == '"' || sql.startsWith("--", i)) {
        i = endOfSkipped(i);
        outer.append(' ');
      } else if (next == '(' || next == ')') {
        depth += next == '(' ? 1 : -1;
        outer.append(' ');
      } else if (depth == 0) {
        outer.append(next);
      }
    }
    return outer.toString();
  }

  private int endOfSkipped(int start) {
    char closer = sql.charAt(start) == '-' ? '\n' : sql.charAt(start);
    int end = start + 1;
    while (end < sql.length() && sql.charAt(end) != closer) {
      end += closer != '\n' && sql.charAt(end) == '\\' ? 2 : 1;
    }
    return end;
  }
}
