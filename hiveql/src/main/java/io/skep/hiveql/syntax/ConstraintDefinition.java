package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint on a table or on one column.
 *
 * @param expression the text of a DEFAULT's value or a CHECK's condition
 * @param enabled whether writes enforce it, if the statement says
 */
public record ConstraintDefinition(
    SourcePosition position,
    @Nullable Identifier name,
    Kind kind,
    List<Identifier> columns,
    @Nullable String expression,
    @Nullable Reference reference,
    @Nullable Boolean enabled,
    boolean validate,
    boolean rely)
    implements Node {
  /** What is constrained. */
  public enum Kind {
    PRIMARY_KEY,
    FOREIGN_KEY,
    UNIQUE,
    NOT_NULL,
    DEFAULT,
    CHECK
  }

  /** What a foreign key points at. */
  public record Reference(QualifiedName table, List<Identifier> columns) {}
}
