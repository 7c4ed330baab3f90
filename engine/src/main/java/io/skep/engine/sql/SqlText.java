package io.skep.engine.sql;

import io.skep.hiveql.plan.Symbol;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** The pieces of SQL that every writer needs. */
public final class SqlText {
  private SqlText() {}

  public static String name(Symbol symbol) {
    return symbol.id() < 0 ? "n" + -symbol.id() : "c" + symbol.id();
  }

  /** A select list. SQL needs at least one column. */
  public static String names(List<Symbol> symbols) {
    return columns(symbols, SqlText::name);
  }

  public static <T> String columns(List<T> items, Function<T, String> writer) {
    return items.isEmpty() ? "1 AS nothing" : list(items, writer);
  }

  public static <T> String list(List<T> items, Function<T, String> writer) {
    return join(", ", items, writer);
  }

  public static <T> String join(String separator, List<T> items, Function<T, String> writer) {
    StringJoiner joined = new StringJoiner(separator);
    for (T item : items) {
      joined.add(writer.apply(item));
    }
    return joined.toString();
  }

  /** A query that gives a relation's columns the names of these symbols, by position. */
  public static String renamed(String relation, List<Symbol> symbols) {
    String names = names(symbols);
    return "SELECT "
        + names
        + " FROM "
        + relation
        + " AS t"
        + (symbols.isEmpty() ? "" : "(" + names + ")");
  }

  public static String noRows(List<Symbol> outputs, SqlDialect dialect) {
    return "SELECT "
        + columns(outputs, output -> dialect.cast("NULL", output.type()) + " AS " + name(output))
        + " WHERE FALSE";
  }

  /** Unites queries as a balanced tree, so that thousands of them nest only a dozen deep. */
  public static String union(List<String> queries, String operator) {
    if (queries.size() == 1) {
      return queries.getFirst();
    }
    int half = queries.size() / 2;
    String left = union(queries.subList(0, half), operator);
    String right = union(queries.subList(half, queries.size()), operator);
    return "(" + left + ") " + operator + " (" + right + ")";
  }
}
