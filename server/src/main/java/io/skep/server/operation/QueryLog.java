package io.skep.server.operation;

import io.skep.server.settings.Secrets;
import java.util.ArrayList;
import java.util.List;

/** The lines that a statement has logged, up to a limit. Safe for use by many threads. */
public final class QueryLog {
  private static final int MAX_LINES = 500;
  private static final int MAX_LINE_LENGTH = 2000;

  private final List<String> lines = new ArrayList<>();

  /** Adds a line. It takes the level INFO unless it starts with one, as Beeline shows them. */
  synchronized void add(String line) {
    if (lines.size() < MAX_LINES) {
      String text =
          Secrets.mask(
              line.length() > MAX_LINE_LENGTH ? line.substring(0, MAX_LINE_LENGTH) + "…" : line);
      lines.add(
          text.startsWith("WARN") || text.startsWith("ERROR") || text.startsWith("INFO")
              ? text
              : "INFO  : " + text);
    } else if (lines.size() == MAX_LINES) {
      lines.add("WARN  : The log keeps only its first " + MAX_LINES + " lines");
    }
  }

  public synchronized List<String> lines() {
    return List.copyOf(lines);
  }
}
