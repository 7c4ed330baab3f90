package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** SHOW, for what the catalog holds. A null pattern matches every name. */
public sealed interface Show extends Statement {
  record Databases(SourcePosition position, @Nullable String pattern) implements Show {}

  /** SHOW [EXTENDED] TABLES, perhaps of one {@code table_type}. */
  record Tables(
      SourcePosition position,
      @Nullable Identifier database,
      @Nullable String pattern,
      @Nullable String tableType,
      boolean extended)
      implements Show {}

  record Views(
      SourcePosition position,
      @Nullable Identifier database,
      @Nullable String pattern,
      boolean materialized)
      implements Show {}

  record Columns(
      SourcePosition position, QualifiedName table, @Nullable String pattern, boolean sorted)
      implements Show {}

  record Partitions(
      SourcePosition position,
      QualifiedName table,
      PartitionSpec partition,
      @Nullable Expr where,
      List<SortItem> orderBy,
      Query.@Nullable Limit limit)
      implements Show {}

  /** SHOW TABLE EXTENDED. */
  record TableStatus(
      SourcePosition position,
      @Nullable Identifier database,
      String pattern,
      PartitionSpec partition)
      implements Show {}

  record Properties(SourcePosition position, QualifiedName table, @Nullable String key)
      implements Show {}

  record TableDefinition(SourcePosition position, QualifiedName table) implements Show {}

  record DatabaseDefinition(SourcePosition position, Identifier database) implements Show {}

  record Functions(SourcePosition position, @Nullable String pattern) implements Show {}
}
