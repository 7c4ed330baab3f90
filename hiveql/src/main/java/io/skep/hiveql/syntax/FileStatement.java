package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements that work on whole files. */
public sealed interface FileStatement extends Statement {
  /** LOAD DATA. The format, if given, is that of the files being loaded. */
  record Load(
      SourcePosition position,
      boolean local,
      String path,
      boolean overwrite,
      QualifiedName table,
      PartitionSpec partition,
      @Nullable String inputFormat,
      @Nullable String serde)
      implements FileStatement {}

  record Truncate(
      SourcePosition position, QualifiedName table, PartitionSpec partition, boolean force)
      implements FileStatement {}

  /** MSCK, which only reports unless {@code repair}; also ALTER TABLE … RECOVER PARTITIONS. */
  record CheckPartitions(
      SourcePosition position,
      QualifiedName table,
      PartitionSpec partition,
      boolean repair,
      boolean add,
      boolean drop)
      implements FileStatement {}

  /** ALTER TABLE … CONCATENATE. */
  record Concatenate(SourcePosition position, QualifiedName table, PartitionSpec partition)
      implements FileStatement {}

  record Export(SourcePosition position, QualifiedName table, PartitionSpec partition, String path)
      implements FileStatement {}

  record Import(
      SourcePosition position,
      boolean external,
      @Nullable QualifiedName table,
      PartitionSpec partition,
      String path,
      @Nullable String location)
      implements FileStatement {}

  /** {@code dfs}, with its words split at spaces outside of quotes. */
  record Dfs(SourcePosition position, List<String> arguments) implements FileStatement {}
}
