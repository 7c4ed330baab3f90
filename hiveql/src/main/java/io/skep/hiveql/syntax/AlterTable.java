package io.skep.hiveql.syntax;

import io.skep.core.catalog.Bucketing;
import io.skep.core.error.SourcePosition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** ALTER TABLE or ALTER VIEW. With a partition, the action applies to that and not the table. */
public record AlterTable(
    SourcePosition position,
    QualifiedName name,
    boolean view,
    PartitionSpec partition,
    Action action)
    implements Statement {
  /** What is changed. */
  public sealed interface Action {}

  /** Changes to the list of columns, which CASCADE carries to the partitions. */
  public sealed interface ColumnAction extends Action {
    boolean cascade();
  }

  /** Changes to how or where rows are stored. No file is touched. */
  public sealed interface StorageAction extends Action {}

  /** Changes to which partitions there are. */
  public sealed interface PartitionAction extends Action {}

  public record Rename(QualifiedName newName) implements Action {}

  public record SetProperties(Map<String, String> properties) implements Action {}

  public record UnsetProperties(List<String> keys, boolean ifExists) implements Action {}

  public record SetOwner(Principal owner) implements Action {}

  public record AddConstraint(ConstraintDefinition constraint) implements Action {}

  public record DropConstraint(Identifier name) implements Action {}

  /** SKEWED BY, or with none, NOT SKEWED and its like. */
  public record SetSkew(CreateTable.@Nullable Skew skew) implements Action {}

  /** UPDATE STATISTICS, of one column or else of the whole. */
  public record UpdateStatistics(@Nullable Identifier column, Map<String, String> values)
      implements Action {}

  public record Touch() implements Action {}

  public record AddColumns(
      List<ColumnDefinition> columns, List<ConstraintDefinition> constraints, boolean cascade)
      implements ColumnAction {}

  public record ReplaceColumns(List<ColumnDefinition> columns, boolean cascade)
      implements ColumnAction {}

  public record ChangeColumn(
      Identifier oldName,
      ColumnDefinition column,
      List<ConstraintDefinition> constraints,
      boolean first,
      @Nullable Identifier after,
      boolean cascade)
      implements ColumnAction {}

  public record DropColumn(Identifier name, boolean ifExists, boolean cascade)
      implements ColumnAction {}

  /** UPDATE COLUMNS: take the columns from the SerDe's schema. */
  public record UpdateColumns(boolean cascade) implements ColumnAction {}

  /** PARTITION COLUMN: a new type for a partition column. */
  public record ChangePartitionColumn(ColumnDefinition column) implements Action {}

  /** SET SERDE, or with no class, SET SERDEPROPERTIES. */
  public record SetSerde(@Nullable String className, Map<String, String> properties)
      implements StorageAction {}

  public record UnsetSerdeProperties(List<String> keys) implements StorageAction {}

  public record SetFileFormat(FileFormat format) implements StorageAction {}

  public record SetLocation(String location) implements StorageAction {}

  /** CLUSTERED BY, or with none, NOT CLUSTERED. */
  public record SetBucketing(@Nullable Bucketing bucketing) implements StorageAction {}

  public record SetBucketCount(int count) implements StorageAction {}

  public record NotSorted() implements StorageAction {}

  public record AddPartitions(List<NewPartition> partitions, boolean ifNotExists)
      implements PartitionAction {}

  /** One entry of ADD PARTITION. */
  public record NewPartition(PartitionSpec spec, @Nullable String location) {}

  public record DropPartitions(List<PartitionSpec> partitions, boolean ifExists, boolean purge)
      implements PartitionAction {}

  public record RenamePartition(PartitionSpec newSpec) implements PartitionAction {}

  /** Moves partitions from the source table to this one. */
  public record ExchangePartitions(PartitionSpec spec, QualifiedName source)
      implements PartitionAction {}
}
