package io.skep.server.metadata;

import io.skep.core.catalog.Column;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of one kind of listing, and its rows built by the columns' names. */
final class Layout {
  private final List<Column> columns;
  private final List<String> names;

  /** The description is one that {@link Commands#columns} reads. */
  Layout(String description) {
    this.columns = Commands.columns(description);
    this.names = columns.stream().map(Column::name).toList();
  }

  /** A row in which every cell is NULL until it is set. */
  final class Row {
    private final List<@Nullable Object> cells = Arrays.asList(new @Nullable Object[names.size()]);

    Row set(String column, @Nullable Object value) {
      cells.set(names.indexOf(column), value);
      return this;
    }
  }

  Row row() {
    return new Row();
  }

  Command listing(Supplier<Stream<Row>> rows) {
    return Commands.rows(columns, _ -> rows.get().map(row -> row.cells).toList());
  }
}
