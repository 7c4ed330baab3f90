package io.skep.hiveql.syntax;

import io.skep.core.catalog.Bucketing;
import io.skep.core.error.SourcePosition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * CREATE TABLE: with columns, LIKE another table, or AS a query.
 *
 * @param partitionNames the query's columns that partition the table, in {@code PARTITIONED BY (a)}
 */
public record CreateTable(
    SourcePosition position,
    QualifiedName name,
    boolean temporary,
    boolean external,
    boolean transactional,
    boolean ifNotExists,
    List<ColumnDefinition> columns,
    List<ConstraintDefinition> constraints,
    @Nullable String comment,
    List<ColumnDefinition> partitionColumns,
    List<Identifier> partitionNames,
    @Nullable Bucketing bucketing,
    @Nullable Skew skew,
    @Nullable RowFormat rowFormat,
    @Nullable FileFormat fileFormat,
    @Nullable String location,
    Map<String, String> properties,
    @Nullable QualifiedName like,
    @Nullable Query query)
    implements Statement {
  /** SKEWED BY: a hint about frequent values. */
  public record Skew(List<Identifier> columns, List<List<Expr>> values, boolean asDirectories) {}
}
