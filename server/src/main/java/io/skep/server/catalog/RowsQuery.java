package io.skep.server.catalog;

import io.skep.core.catalog.Column;
import io.skep.hiveql.parse.StringLiterals;
import io.skep.hiveql.syntax.Identifier;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes rows that the server holds as a query, so that HiveQL can filter and sort them. */
public final class RowsQuery {
  private RowsQuery() {}

  /** A query of these rows. Each value is cast from its text to its column's type. */
  public static String text(
      List<Column> columns, List<? extends List<? extends @Nullable Object>> rows) {
    StringJoiner items = new StringJoiner(", ");
    StringJoiner names = new StringJoiner(", ");
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      items.add(
          "CAST(c%d AS %s) AS %s".formatted(i, column.type(), Identifier.quote(column.name())));
      names.add("c" + i);
    }
    StringJoiner values = new StringJoiner(", ");
    rows.forEach(
        row ->
            values.add(
                row.stream().map(RowsQuery::literal).collect(Collectors.joining(", ", "(", ")"))));
    if (rows.isEmpty()) {
      values.add("(" + String.join(", ", Collections.nCopies(columns.size(), "NULL")) + ")");
    }
    return "SELECT %s FROM (VALUES %s) listed (%s)%s"
        .formatted(items, values, names, rows.isEmpty() ? " LIMIT 0" : "");
  }

  private static String literal(@Nullable Object value) {
    return value == null ? "NULL" : StringLiterals.quote(value.toString());
  }
}
