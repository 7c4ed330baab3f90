package io.skep.hiveql.syntax;

import io.skep.core.catalog.TableName;
import io.skep.core.error.SourcePosition;
import org.jspecify.annotations.Nullable;

/** The name of a table, view or function, with its database if one was written. */
public record QualifiedName(@Nullable Identifier database, Identifier object) implements Node {
  @Override
  public SourcePosition position() {
    return (database != null ? database : object).position();
  }

  public Span span() {
    return new Span((database != null ? database : object).span().start(), object.span().end());
  }

  public TableName resolve(String currentDatabase) {
    return new TableName(database != null ? database.name() : currentDatabase, object.name());
  }

  /** The name as written, less its backticks. */
  @Override
  public String toString() {
    return database != null ? database + "." + object : object.toString();
  }
}
