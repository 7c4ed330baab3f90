package io.skep.jdbc.sql;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One statement to send for a batch. Neighbouring inserts into one table become one write. */
public final class BatchStep {
  private final StringBuilder sql;
  private final @Nullable String insertHead;
  private final List<Integer> rowCounts = new ArrayList<>();

  private BatchStep(String sql, @Nullable String insertHead) {
    this.sql = new StringBuilder(sql);
    this.insertHead = insertHead;
  }

  public static List<BatchStep> plan(List<String> statements) {
    List<BatchStep> steps = new ArrayList<>();
    for (String statement : statements) {
      BatchStep step = of(statement);
      BatchStep previous = steps.isEmpty() ? null : steps.get(steps.size() - 1);
      if (previous != null
          && step.insertHead != null
          && step.insertHead.equals(previous.insertHead)) {
        // On a new line, in case the last row ended in a comment.
        previous.sql.append("\n,").append(statement, step.insertHead.length(), statement.length());
        previous.rowCounts.addAll(step.rowCounts);
      } else {
        steps.add(step);
      }
    }
    return steps;
  }

  public String sql() {
    return sql.toString();
  }

  /** The rows of each insert that this step stands for; empty for any other statement. */
  public List<Integer> rowCounts() {
    return Collections.unmodifiableList(rowCounts);
  }

  private static BatchStep of(String statement) {
    List<Token> outside = new ArrayList<>();
    int headLength = 0;
    int headTokens = 0;
    int position = 0;
    int depth = 0;
    for (Token token : SqlScanner.scan(statement)) {
      position += token.text().length();
      if (depth == 0 && token.kind() != Token.Kind.BLANK) {
        outside.add(token);
        if (headLength == 0 && token.isWord("values")) {
          headLength = position;
          headTokens = outside.size();
        }
      }
      if (token.is('(') || token.is(')')) {
        depth += token.is('(') ? 1 : -1;
      }
    }
    List<Token> rows = outside.subList(headTokens, outside.size());
    boolean plainInsert =
        headTokens > 2
            && outside.get(0).isWord("insert")
            && outside.get(1).isWord("into")
            && outside.stream().noneMatch(token -> token.isWord("select"))
            && rows.stream().allMatch(token -> token.is('(') || token.is(','));
    BatchStep step =
        new BatchStep(statement, plainInsert ? statement.substring(0, headLength) : null);
    if (plainInsert) {
      step.rowCounts.add((rows.size() + 1) / 2);
    }
    return step;
  }
}
