package io.skep.core.catalog;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint on a table. Its name is unique within the table.
 *
 * @param expression the text of a DEFAULT's value or a CHECK's condition
 * @param reference what a FOREIGN KEY refers to
 */
public record Constraint(
    String name,
    Kind kind,
    List<String> columns,
    boolean enabled,
    boolean validated,
    boolean rely,
    @Nullable String expression,
    @Nullable Reference reference)
    implements Serializable {

  /** Hive's kinds of constraint. */
  public enum Kind {
    PRIMARY_KEY,
    FOREIGN_KEY,
    UNIQUE,
    NOT_NULL,
    DEFAULT,
    CHECK
  }

  /** The parent of a foreign key, with one column for each of the key's. */
  public record Reference(TableName table, List<String> columns) implements Serializable {
    public Reference {
      columns = List.copyOf(columns);
    }
  }

  public Constraint {
    columns = List.copyOf(columns);
  }

  public Constraint withColumns(List<String> newColumns) {
    return new Constraint(name, kind, newColumns, enabled, validated, rely, expression, reference);
  }

  public Constraint withReference(Reference newReference) {
    return new Constraint(name, kind, columns, enabled, validated, rely, expression, newReference);
  }
}
