package io.skep.jdbc.sql;

import static java.util.stream.Collectors.joining;

import io.skep.jdbc.wire.Errors;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.ListIterator;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Rewrites JDBC's escapes, such as <code>{d '2024-01-31'}</code>, as HiveQL. */
public final class Escapes {
  private static final int MAX_DEPTH = 100;

  /** The functions whose form differs, with {@code %1$s} and so on for the arguments. */
  private static final Map<String, String> FUNCTIONS = new HashMap<>();

  private static final Map<String, String> TYPES = new HashMap<>();

  static {
    FUNCTIONS.put("char", "chr(%s)");
    FUNCTIONS.put("cot", "(1 / tan(%s))");
    FUNCTIONS.put("curdate", "current_date");
    FUNCTIONS.put("database", "current_database()");
    FUNCTIONS.put("dayname", "date_format(%s, 'EEEE')");
    FUNCTIONS.put("dayofyear", "cast(date_format(%s, 'D') as int)");
    FUNCTIONS.put("ifnull", "coalesce(%s, %s)");
    FUNCTIONS.put("left", "substr(%s, 1, %s)");
    FUNCTIONS.put("monthname", "date_format(%s, 'MMMM')");
    FUNCTIONS.put("now", "current_timestamp");
    FUNCTIONS.put("right", "reverse(substr(reverse(%s), 1, %s))");
    FUNCTIONS.put("truncate", "trunc(%s, %s)");
    FUNCTIONS.put("user", "current_user()");
    FUNCTIONS.put("week", "weekofyear(%s)");

    for (String text : Arrays.asList("char", "varchar", "longvarchar", "nvarchar")) {
      TYPES.put(text, "string");
    }
    TYPES.put("bit", "boolean");
    TYPES.put("integer", "int");
    TYPES.put("real", "float");
    TYPES.put("float", "double");
    TYPES.put("decimal", "decimal(38,18)");
    TYPES.put("numeric", "decimal(38,18)");
    TYPES.put("varbinary", "binary");
  }

  private final ListIterator<Token> tokens;

  private Escapes(List<Token> tokens) {
    this.tokens = tokens.listIterator();
  }

  /** The statement without its escapes, and without the semicolon that Hive would refuse. */
  public static String rewrite(String sql) throws SQLException {
    if (sql.indexOf('{') < 0 && sql.indexOf(';') < 0) {
      return sql;
    }
    List<Token> tokens = SqlScanner.scan(sql);
    int end = tokens.size();
    while (end > 0 && tokens.get(end - 1).kind() == Token.Kind.BLANK) {
      end--;
    }
    List<Token> statement =
        end > 0 && tokens.get(end - 1).is(';') ? tokens.subList(0, end - 1) : tokens;
    // The value of a setting and the arguments of a file command are free text.
    boolean freeText =
        statement.stream()
            .filter(token -> token.kind() != Token.Kind.BLANK)
            .limit(1)
            .anyMatch(token -> token.isWord("set", "dfs", "add"));
    return freeText
        ? statement.stream().map(Token::text).collect(joining())
        : new Escapes(statement).copyUntil("", 0);
  }

  /** Copies up to one of the closing symbols, which it leaves unread. */
  private String copyUntil(String closers, int depth) throws SQLException {
    StringBuilder text = new StringBuilder();
    int parentheses = 0;
    while (tokens.hasNext()) {
      Token token = tokens.next();
      if (parentheses == 0 && token.kind() == Token.Kind.SYMBOL && closers.contains(token.text())) {
        tokens.previous();
        break;
      }
      if (token.is('(') || token.is(')')) {
        parentheses += token.is('(') ? 1 : -1;
      }
      text.append(token.is('{') ? escape(depth + 1) : token.text());
    }
    return text.toString();
  }

  private String escape(int depth) throws SQLException {
    if (depth > MAX_DEPTH) {
      throw invalid("escapes are nested more than " + MAX_DEPTH + " deep");
    }
    String keyword = nextText().toLowerCase(Locale.ROOT);
    String text;
    switch (keyword) {
      case "fn":
        text = function(depth);
        break;
      case "d":
        text = "date" + copyUntil("}", depth);
        break;
      case "ts":
        text = "timestamp" + copyUntil("}", depth);
        break;
      case "t":
      case "oj":
        text = copyUntil("}", depth);
        break;
      case "limit":
        text = keyword + copyUntil("}", depth);
        break;
      case "escape":
        // HiveQL has no ESCAPE clause, and its LIKE always escapes with a backslash.
        if (!copyUntil("}", depth).trim().equals("'\\\\'")) {
          throw Errors.unsupported("An escape character other than the backslash");
        }
        text = "";
        break;
      default:
        throw invalid("there is no escape {" + keyword + " ...}");
    }
    expect("}");
    return text;
  }

  private String function(int depth) throws SQLException {
    String name = nextText().toLowerCase(Locale.ROOT);
    List<String> arguments = new ArrayList<>();
    String separator = nextText();
    if (separator.equals("}")) {
      tokens.previous();
      return name;
    }
    while (separator.equals(arguments.isEmpty() ? "(" : ",")) {
      arguments.add(copyUntil(",)", depth).replaceFirst("^\\s+", ""));
      separator = nextText();
    }
    if (!separator.equals(")")) {
      throw invalid("the arguments of " + name + " are not closed");
    }
    try {
      return call(name, arguments);
    } catch (IllegalFormatException | IndexOutOfBoundsException e) {
      throw invalid(name + " has too few arguments");
    }
  }

  private static String call(String name, List<String> arguments) throws SQLException {
    switch (name) {
      case "convert":
        String type = word(arguments.get(1), "sql_");
        return "cast(" + arguments.get(0) + " as " + TYPES.getOrDefault(type, type) + ")";
      case "timestampadd":
        return "(" + timestamp(arguments.get(2)) + " + " + interval(arguments) + ")";
      case "timestampdiff":
        return difference(arguments);
      default:
        String form = FUNCTIONS.get(name);
        return form == null
            ? name + "(" + String.join(", ", arguments) + ")"
            : String.format(form, arguments.toArray());
    }
  }

  private static String interval(List<String> arguments) throws SQLException {
    Unit unit = Unit.named(arguments.get(0));
    return String.format(
        "interval (cast((%s) * %s as int)) %s", arguments.get(1), unit.count, unit.base);
  }

  private static String difference(List<String> arguments) throws SQLException {
    Unit unit = Unit.named(arguments.get(0));
    String from = timestamp(arguments.get(1));
    String to = timestamp(arguments.get(2));
    String amount =
        unit.base.equals("month")
            ? "months_between(" + to + ", " + from + ")"
            : "(to_unix_timestamp(" + to + ") - to_unix_timestamp(" + from + "))";
    return "cast(" + amount + " / " + unit.count * unit.baseSeconds() + " as bigint)";
  }

  private static String timestamp(String expression) {
    return "cast(" + expression + " as timestamp)";
  }

  private static String word(String argument, String optionalPrefix) {
    return argument.trim().toLowerCase(Locale.ROOT).replaceFirst("^" + optionalPrefix, "");
  }

  private String nextText() throws SQLException {
    while (tokens.hasNext()) {
      Token token = tokens.next();
      if (token.kind() != Token.Kind.BLANK) {
        return token.text();
      }
    }
    throw invalid("a brace is not closed");
  }

  private void expect(String symbol) throws SQLException {
    if (!nextText().equals(symbol)) {
      throw invalid("expected " + symbol);
    }
  }

  private static SQLException invalid(String problem) {
    return new SQLSyntaxErrorException("Invalid JDBC escape: " + problem, "42000");
  }

  /** The units of TIMESTAMPADD and TIMESTAMPDIFF, as multiples of HiveQL's. */
  private enum Unit {
    SECOND("second", 1),
    MINUTE("minute", 1),
    HOUR("hour", 1),
    DAY("day", 1),
    WEEK("day", 7),
    MONTH("month", 1),
    QUARTER("month", 3),
    YEAR("month", 12);

    final String base;
    final int count;

    Unit(String base, int count) {
      this.base = base;
      this.count = count;
    }

    static Unit named(String argument) throws SQLException {
      try {
        return valueOf(word(argument, "sql_tsi_").toUpperCase(Locale.ROOT));
      } catch (IllegalArgumentException e) {
        throw invalid("there is no unit " + argument);
      }
    }

    /** A month counts as 1, since months are not measured in seconds. */
    long baseSeconds() {
      return base.equals("month")
          ? 1
          : TimeUnit.valueOf(base.toUpperCase(Locale.ROOT) + "S").toSeconds(1);
    }
  }
}
