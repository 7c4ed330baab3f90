package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * INSERT. With one branch, that branch's query is whole, even if FROM came first. With several,
 * each is a {@link Select} with no FROM of its own, over the shared {@code source}.
 */
public record Insert(
    SourcePosition position, List<Query.Cte> with, @Nullable Relation source, List<Branch> branches)
    implements Statement {
  /** One destination and its rows. */
  public record Branch(Target target, Query query) {}

  /** Where rows are written. */
  public sealed interface Target extends Node {}

  /** A table. IF NOT EXISTS skips the write when the partition is there. */
  public record IntoTable(
      SourcePosition position,
      QualifiedName table,
      boolean overwrite,
      PartitionSpec partition,
      boolean ifNotExists,
      List<Identifier> columns)
      implements Target {}

  /** A directory, which is overwritten. */
  public record IntoDirectory(
      SourcePosition position,
      boolean local,
      String path,
      @Nullable RowFormat rowFormat,
      @Nullable FileFormat fileFormat)
      implements Target {}
}
