package io.skep.metastore.filter;

import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.PartitionFilter.Compare;
import io.skep.core.catalog.PartitionFilter.Operator;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the filters that Hive's clients send, such as {@code day >= 20 and city like "S.*"}. */
public final class FilterParser {
  private static final int MAX_DEPTH = 200;
  private static final String IGNORE_CASE = "(?i)";
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\G\\s*+(?:(?i:date|timestamp)\\s*+(?=['\"]))?(\"[^\"]*+\"|'[^']*+'|`[^`]*+`|<>|[<>!]?=|[<>(),]|[^\\s<>!=(),'\"`]++)");
  private static final Map<String, Operator> OPERATORS =
      Map.of(
          "=",
          Operator.EQUAL,
          "!=",
          Operator.NOT_EQUAL,
          "<>",
          Operator.NOT_EQUAL,
          "<",
          Operator.LESS,
          "<=",
          Operator.LESS_OR_EQUAL,
          ">",
          Operator.GREATER,
          ">=",
          Operator.GREATER_OR_EQUAL);

  private final List<String> tokens = new ArrayList<>();
  private int position;

  private FilterParser(String text) {
    Matcher matcher = TOKEN.matcher(text);
    int end = 0;
    while (matcher.find()) {
      tokens.add(matcher.group(1));
      end = matcher.end();
    }
    if (!text.substring(end).isBlank()) {
      throw error("cannot read what begins at position " + end);
    }
  }

  public static PartitionFilter parse(String text) {
    if (text.isBlank()) {
      return PartitionFilter.ALL;
    }
    FilterParser parser = new FilterParser(text);
    PartitionFilter filter = parser.disjunction(0);
    if (parser.position < parser.tokens.size()) {
      throw error("unexpected " + parser.peek(0));
    }
    return filter;
  }

  private PartitionFilter disjunction(int depth) {
    if (depth > MAX_DEPTH) {
      throw error("more than " + MAX_DEPTH + " levels of nesting");
    }
    List<PartitionFilter> terms = new ArrayList<>();
    do {
      PartitionFilter term = conjunction(depth);
      terms.addAll(term instanceof PartitionFilter.Or nested ? nested.terms() : List.of(term));
    } while (accept("or"));
    return terms.size() == 1 ? terms.getFirst() : new PartitionFilter.Or(terms);
  }

  private PartitionFilter conjunction(int depth) {
    List<PartitionFilter> terms = new ArrayList<>();
    do {
      terms.add(term(depth));
    } while (accept("and"));
    return terms.size() == 1 ? terms.getFirst() : new PartitionFilter.And(terms);
  }

  private PartitionFilter term(int depth) {
    if (accept("(")) {
      // Hive 4 writes IN with its column in parentheses.
      if (peek(1).equals(")")) {
        String column = unquote(next());
        expect(")");
        return condition(column);
      }
      PartitionFilter inner = disjunction(depth + 1);
      expect(")");
      return inner;
    }
    if (!isValue(peek(0))) {
      return condition(unquote(next()));
    }
    String value = value();
    Operator mirrored =
        switch (operator()) {
          case EQUAL -> Operator.EQUAL;
          case NOT_EQUAL -> Operator.NOT_EQUAL;
          case LESS -> Operator.GREATER;
          case LESS_OR_EQUAL -> Operator.GREATER_OR_EQUAL;
          case GREATER -> Operator.LESS;
          case GREATER_OR_EQUAL -> Operator.LESS_OR_EQUAL;
        };
    return new Compare(unquote(next()), mirrored, value);
  }

  private PartitionFilter condition(String column) {
    if (accept("like")) {

      return new PartitionFilter.Like(column, likePattern(value()));
    }
    boolean negated = accept("not");
    if (accept("between")) {
      String low = value();
      expect("and");
      String high = value();
      return negated
          ? new PartitionFilter.Or(
              List.of(
                  new Compare(column, Operator.LESS, low),
                  new Compare(column, Operator.GREATER, high)))
          : new PartitionFilter.And(
              List.of(
                  new Compare(column, Operator.GREATER_OR_EQUAL, low),
                  new Compare(column, Operator.LESS_OR_EQUAL, high)));
    }
    if (!negated && !peek(0).equalsIgnoreCase("in")) {
      return new Compare(column, operator(), value());
    }
    expect("in");
    expect("(");
    List<PartitionFilter> terms = new ArrayList<>();
    do {
      terms.add(new Compare(column, negated ? Operator.NOT_EQUAL : Operator.EQUAL, value()));
    } while (accept(","));
    expect(")");
    return negated ? new PartitionFilter.And(terms) : new PartitionFilter.Or(terms);
  }

  /** Clients write a regular expression's wildcards, and some of them SQL's. */
  private static String likePattern(String written) {
    // Hive 4.1 marks patterns for names, which are stored in lower case, as ignoring case.
    String pattern =
        written.startsWith(IGNORE_CASE)
            ? written.substring(IGNORE_CASE.length()).toLowerCase(Locale.ROOT).replace("_", "\\_")
            : written;
    return pattern.replace(".*", "%").replaceAll("(?<!\\\\)\\.", "_");
  }

  private Operator operator() {
    String token = next();
    Operator operator = OPERATORS.get(token);
    if (operator == null) {
      throw error("expected a comparison, not " + token);
    }
    return operator;
  }

  private String value() {
    String token = next();
    if (!isValue(token)) {
      throw error("expected a value, not " + token);
    }
    return unquote(token);
  }

  /** Text in quotes, or a number or date without them. */
  private static boolean isValue(String token) {
    return token.startsWith("'") || token.startsWith("\"") || token.matches("-?\\d[\\d-]*");
  }

  private static String unquote(String token) {
    return "'\"`".indexOf(token.charAt(0)) < 0 ? token : token.substring(1, token.length() - 1);
  }

  private String peek(int ahead) {
    return position + ahead < tokens.size() ? tokens.get(position + ahead) : "";
  }

  private String next() {
    if (position == tokens.size()) {
      throw error("it ends too soon");
    }
    return tokens.get(position++);
  }

  private boolean accept(String word) {
    boolean found = peek(0).equalsIgnoreCase(word);
    if (found) {
      position++;
    }
    return found;
  }

  private void expect(String word) {
    if (!accept(word)) {
      throw error("expected " + word);
    }
  }

  private static SkepException error(String problem) {
    return new SkepException(ErrorCode.SYNTAX_ERROR, "Error parsing partition filter: " + problem);
  }
}
