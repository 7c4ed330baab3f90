package io.skep.hiveql.analyzer;

import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Identifier;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A column as a query's text can name it.
 *
 * @param table the table's name or alias
 */
record Field(
    @Nullable String database,
    @Nullable String table,
    String name,
    Symbol symbol,
    Visibility visibility) {
  /** Which references find a field. */
  enum Visibility {
    ALWAYS,
    /** Left out of every star, as a virtual column is. */
    BY_NAME,
    /** One side's column in JOIN … USING. */
    QUALIFIED,
    /** The column that JOIN … USING makes of both sides'. */
    UNQUALIFIED
  }

  static Field of(String name, Symbol symbol) {
    return of(null, name, symbol);
  }

  static Field of(@Nullable String table, String name, Symbol symbol) {
    return new Field(null, table, name, symbol, Visibility.ALWAYS);
  }

  Field with(Symbol newSymbol) {
    return new Field(database, table, name, newSymbol, visibility);
  }

  Field with(Visibility newVisibility) {
    return new Field(database, table, name, symbol, newVisibility);
  }

  /** Whether the field goes by this qualifier: none, a table, or a database and a table. */
  boolean answersTo(List<String> qualifier) {
    if (qualifier.isEmpty()) {
      return visibility != Visibility.QUALIFIED;
    }
    return visibility != Visibility.UNQUALIFIED
        && qualifier.getLast().equals(table)
        && (qualifier.size() == 1 || qualifier.getFirst().equals(database));
  }

  /** A reference that finds this field whatever columns are later added to other tables. */
  String reference() {
    return Stream.concat(qualifier().stream(), Stream.of(name))
        .map(Identifier::quote)
        .collect(Collectors.joining("."));
  }

  List<String> qualifier() {
    return table == null || visibility == Visibility.UNQUALIFIED ? List.of() : List.of(table);
  }
}
