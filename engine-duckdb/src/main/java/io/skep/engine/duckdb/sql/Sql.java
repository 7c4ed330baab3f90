package io.skep.engine.duckdb.sql;

import io.skep.core.type.Type;
import io.skep.engine.duckdb.chunk.DuckType;
import io.skep.hiveql.plan.Symbol;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** The pieces of SQL that every writer needs. */
final class Sql {
  private Sql() {}

  static String name(Symbol symbol) {
    return symbol.id() < 0 ? "n" + -symbol.id() : "c" + symbol.id();
  }

  /** A select list. SQL needs at least one column. */
  static String names(List<Symbol> symbols) {
    return columns(symbols, Sql::name);
  }

  static <T> String columns(List<T> items, Function<T, String> writer) {
    return items.isEmpty() ? "1 AS nothing" : list(items, writer);
  }

  static <T> String list(List<T> items, Function<T, String> writer) {
    return join(", ", items, writer);
  }

  static <T> String join(String separator, List<T> items, Function<T, String> writer) {
    StringJoiner joined = new StringJoiner(separator);
    for (T item : items) {
      joined.add(writer.apply(item));
    }
    return joined.toString();
  }

  static String cast(String value, Type type) {
    return "CAST(" + value + " AS " + DuckType.of(type) + ")";
  }

  /** Unites queries as a balanced tree, so that thousands of them nest only a dozen deep. */
  static String union(List<String> queries, String operator) {
    if (queries.size() == 1) {
      return queries.getFirst();
    }
    int half = queries.size() / 2;
    String left = union(queries.subList(0, half), operator);
    String right = union(queries.subList(half, queries.size()), operator);
    return "(" + left + ") " + operator + " (" + right + ")";
  }
}
