package io.skep.jdbc.sql;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A statement with {@code ?} markers, into which literals are written. */
public final class Template {
  private static final Pattern INTEGER = Pattern.compile("(\\d+)[YSL]?");

  /** The text before each marker, and then the text after the last. */
  private final List<String> parts = new ArrayList<>();

  /** The markers where the grammar wants bare digits, and not an expression. */
  private final BitSet counts = new BitSet();

  private final boolean query;

  public Template(String sql) {
    StringBuilder part = new StringBuilder();
    List<Token> words = new ArrayList<>();
    boolean inLimit = false;
    boolean afterMarker = false;
    for (Token token : SqlScanner.scan(sql)) {
      if (token.is('?')) {
        counts.set(parts.size(), inLimit);
        parts.add(part.toString());
        part.setLength(0);
      } else {
        part.append(token.text());
      }
      if (token.kind() == Token.Kind.WORD && !Character.isDigit(token.text().charAt(0))) {
        words.add(token);
        inLimit = token.isWord("limit", "offset");
        if (afterMarker && token.isWord("preceding", "following")) {
          counts.set(parts.size() - 1);
        }
      }
      afterMarker = token.is('?') || (afterMarker && token.kind() == Token.Kind.BLANK);
    }
    parts.add(part.toString());
    query =
        !words.isEmpty()
            && words.get(0).isWord("select", "with", "from", "values", "show", "describe", "desc")
            && words.stream().noneMatch(word -> word.isWord("insert", "update", "delete", "merge"));
  }

  public int parameterCount() {
    return parts.size() - 1;
  }

  /** Whether running the statement gives rows and changes nothing. */
  public boolean isQuery() {
    return query;
  }

  /** The statement with a literal for each marker. */
  public String render(List<String> literals) {
    StringBuilder sql = new StringBuilder(parts.get(0));
    for (int i = 0; i < literals.size(); i++) {
      Matcher integer = INTEGER.matcher(literals.get(i));
      // The spaces keep a literal from fusing with its neighbours, as in 1-? with -1.
      sql.append(' ')
          .append(counts.get(i) && integer.matches() ? integer.group(1) : literals.get(i));
      sql.append(' ').append(parts.get(i + 1));
    }
    return sql.toString();
  }

  /** What stands for a parameter that has no value yet, when only the columns are wanted. */
  public String placeholder(int index) {
    return counts.get(index) ? "1" : Literals.NULL;
  }
}
