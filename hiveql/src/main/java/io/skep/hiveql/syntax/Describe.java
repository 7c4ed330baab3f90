package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;

/** DESCRIBE. */
public sealed interface Describe extends Statement {
  /** How much is shown. */
  enum Detail {
    PLAIN,
    EXTENDED,
    FORMATTED
  }

  record OfDatabase(SourcePosition position, Identifier name, boolean extended)
      implements Describe {}

  /** A table or partition; with a path, one column or a part of it, such as {@code tags.$elem$}. */
  record OfTable(
      SourcePosition position,
      QualifiedName name,
      Detail detail,
      PartitionSpec partition,
      List<String> columnPath)
      implements Describe {}

  /** The name is in lower case, and may be an operator's symbol or have a database. */
  record OfFunction(SourcePosition position, String name, boolean extended) implements Describe {}
}
