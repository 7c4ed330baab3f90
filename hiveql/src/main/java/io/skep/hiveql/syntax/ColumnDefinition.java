package io.skep.hiveql.syntax;

import io.skep.core.catalog.Column;
import io.skep.core.type.Type;
import org.jspecify.annotations.Nullable;

/** A column as DDL declares it. Constraints written on it are listed with the table's. */
public record ColumnDefinition(Identifier name, Type type, @Nullable String comment) {
  public Column toColumn() {
    return new Column(name.name(), type, comment);
  }
}
