package io.skep.formats;

import java.io.Serializable;
import java.util.List;

/**
 * A condition on one data column, by its position in the table.
 *
 * @param values of the column's type and never null: none for the NULL tests, any number for IN,
 *     and one otherwise
 */
public record ColumnBound(int column, Test test, List<Object> values) implements Serializable {
  /** How the column relates to the values. */
  public enum Test {
    IN,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL,
    IS_NULL,
    IS_NOT_NULL
  }
}
