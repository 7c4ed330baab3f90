package io.skep.hiveql.syntax;

import io.skep.core.catalog.StoredFunction;
import io.skep.core.error.SourcePosition;
import java.util.List;

/** ADD, LIST or DELETE, of JAR, FILE or ARCHIVE. */
public record ResourceStatement(
    SourcePosition position, Verb verb, StoredFunction.ResourceKind kind, List<String> paths)
    implements Statement {
  /** What is done. */
  public enum Verb {
    ADD,
    LIST,
    DELETE
  }
}
