package io.skep.server.transaction;

import io.skep.core.catalog.Compaction;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.Transactions;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.QualifiedName;
import io.skep.hiveql.syntax.TransactionStatement;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.server.write.PartitionChoice;
import io.skep.warehouse.layout.PartitionNames;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compiles the statements about transactions, locks and compaction. */
public final class TransactionCommands {
  private TransactionCommands() {}

  public static Command compile(TransactionStatement statement, StatementContext context) {
    Transactions store = context.services().metastore().transactions();
    return switch (statement) {
      case TransactionStatement.Start start ->
          Commands.action(_ -> context.transaction().start(start.readOnly()));
      case TransactionStatement.Commit _ -> Commands.action(_ -> context.transaction().commit());
      case TransactionStatement.Rollback _ -> Commands.action(_ -> context.transaction().close());
      case TransactionStatement.SetAutocommit set ->
          Commands.action(_ -> context.transaction().setAutocommit(set.on()));
      case TransactionStatement.AbortTransactions abort ->
          Commands.action(_ -> abortTransactions(store, abort.ids()));
      case TransactionStatement.AbortCompactions abort ->
          Commands.action(_ -> abortCompactions(store, abort.ids()));
      case TransactionStatement.Compact compact -> compact(compact, context);
      case TransactionStatement.ShowTransactions _ -> TransactionListings.transactions(store);
      case TransactionStatement.ShowLocks show ->
          TransactionListings.locks(store, tables(show.database(), show.table(), context));
      case TransactionStatement.ShowCompactions show ->
          TransactionListings.compactions(store, compactions(show, context));
    };
  }

  /** Compacts each of the chosen partitions. */
  public static Command compact(
      PartitionChoice choice, boolean major, boolean await, StatementContext context) {
    Table table = choice.table();
    if (context.catalog().isTemporary(table.name())) {
      throw new SkepException(ErrorCode.INVALID_OPERATION, "A temporary table cannot be compacted");
    }
    Compactor compactor = context.services().transactions().compactor();
    return Commands.action(
        task -> {
          for (List<String> values : choice.directories().keySet()) {
            compactor.compact(
                table.name(),
                PartitionNames.of(table.partitionColumns(), values),
                major,
                await,
                task);
          }
        });
  }

  private static Command compact(TransactionStatement.Compact statement, StatementContext context) {
    PartitionChoice choice = PartitionChoice.of(statement.table(), statement.partition(), context);
    Table table = choice.table();
    if (!table.isTransactional()) {
      throw new SkepException(
          ErrorCode.INVALID_OPERATION,
          "Compaction is not allowed on non-ACID table "
              + table.name()
              + ". ALTER TABLE ... CONCATENATE merges a plain table's files");
    }
    String type = statement.type().toLowerCase(Locale.ROOT);
    if (!type.equals("major") && !type.equals("minor")) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT,
          statement.position(),
          "Invalid compaction type '" + statement.type() + "': it must be 'major' or 'minor'");
    }
    return compact(choice, type.equals("major"), statement.await(), context);
  }

  private static void abortTransactions(Transactions store, List<Long> ids) {
    List<Long> notOpen = ids.stream().filter(id -> !store.abort(id)).toList();
    if (!notOpen.isEmpty()) {
      throw new SkepException(
          ErrorCode.INVALID_OPERATION, "These transactions are not open: " + notOpen);
    }
  }

  private static void abortCompactions(Transactions store, List<Long> ids) {
    Set<Long> notWaiting = new TreeSet<>(ids);
    for (Compaction compaction : store.compactions()) {
      if (compaction.state() == Compaction.State.INITIATED && notWaiting.remove(compaction.id())) {
        store.save(compaction.reached(Compaction.State.ABORTED, ""));
      }
    }
    if (!notWaiting.isEmpty()) {
      throw new SkepException(
          ErrorCode.INVALID_OPERATION, "These compactions are not waiting to run: " + notWaiting);
    }
  }

  private static Predicate<TableName> tables(
      @Nullable Identifier database, @Nullable QualifiedName table, StatementContext context) {
    if (table != null) {
      return context.table(table).name()::equals;
    }
    return name ->
        (database == null || name.database().equals(database.name()))
            && context.catalog().findTable(name).isPresent();
  }

  private static Predicate<Compaction> compactions(
      TransactionStatement.ShowCompactions show, StatementContext context) {
    Predicate<TableName> tables = tables(show.database(), show.table(), context);
    Predicate<List<String>> wanted =
        show.table() == null
            ? _ -> true
            : PartitionChoice.of(show.table(), show.partition(), context).matcher();
    return compaction ->
        tables.test(compaction.table())
            && wanted.test(
                List.copyOf(PartitionNames.parse(compaction.partition()).orElse(Map.of()).values()))
            && (show.type() == null
                || show.type().equalsIgnoreCase(TransactionListings.type(compaction)))
            && (show.state() == null
                || show.state().equalsIgnoreCase(TransactionListings.state(compaction)));
  }
}
