package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Statements about transactions, locks and compaction. */
public sealed interface TransactionStatement extends Statement {
  record Start(SourcePosition position, boolean readOnly) implements TransactionStatement {}

  record Commit(SourcePosition position) implements TransactionStatement {}

  record Rollback(SourcePosition position) implements TransactionStatement {}

  record SetAutocommit(SourcePosition position, boolean on) implements TransactionStatement {}

  record ShowTransactions(SourcePosition position) implements TransactionStatement {}

  record AbortTransactions(SourcePosition position, List<Long> ids)
      implements TransactionStatement {}

  /** ALTER TABLE … COMPACT. The type is as written, such as {@code major}. */
  record Compact(
      SourcePosition position,
      QualifiedName table,
      PartitionSpec partition,
      String type,
      boolean await,
      Map<String, String> properties)
      implements TransactionStatement {}

  /** SHOW COMPACTIONS; each part that is not null narrows the list. */
  record ShowCompactions(
      SourcePosition position,
      @Nullable Identifier database,
      @Nullable QualifiedName table,
      PartitionSpec partition,
      @Nullable String type,
      @Nullable String state)
      implements TransactionStatement {}

  record AbortCompactions(SourcePosition position, List<Long> ids)
      implements TransactionStatement {}

  /** SHOW LOCKS; each part that is not null narrows the list. */
  record ShowLocks(
      SourcePosition position,
      @Nullable Identifier database,
      @Nullable QualifiedName table,
      PartitionSpec partition)
      implements TransactionStatement {}
}
