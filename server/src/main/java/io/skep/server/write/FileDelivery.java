package io.skep.server.write;

import io.skep.core.catalog.Table;
import io.skep.core.catalog.Transactions.Operation;
import io.skep.core.task.TaskContext;
import io.skep.hiveql.plan.Sink;
import io.skep.server.command.StatementContext;
import io.skep.server.transaction.Transaction;
import io.skep.warehouse.fs.Location;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Publishes files that need no engine to make them, whichever kind of table they are for. */
final class FileDelivery {
  private FileDelivery() {}

  /**
   * Adds files to a table, or replaces its partitions' files with them.
   *
   * @param source stages the files, and does so again if a transaction has to be retried
   * @param takenFrom the directories that lose files, which may be other tables'
   * @param copiedAway the files to delete once the write has committed
   */
  static void publish(
      StatementContext context,
      Table table,
      Supplier<Delivery> source,
      Set<Location> takenFrom,
      List<Location> copiedAway,
      TaskContext task) {
    if (table.isTransactional()) {
      context
          .transaction()
          .write(
              Set.of(table.name()),
              false,
              task,
              transaction -> publish(context, source.get(), copiedAway, transaction, task));
      return;
    }
    context.transaction().permitPlainWrite("Table " + table.name(), task);
    PlainPublisher publisher = new PlainPublisher(context, context.catalog());
    takenFrom.forEach(publisher::touches);
    publisher.add(Sink.Write.Kind.APPEND, source.get());
    publisher.publish(task, copiedAway);
  }

  private static long publish(
      StatementContext context,
      Delivery delivery,
      List<Location> copiedAway,
      Transaction transaction,
      TaskContext task) {
    WriteTarget target = delivery.target();
    long writeId = transaction.allocateWriteId(target.table().name());
    new AcidPublisher(
            context,
            transaction,
            writeId,
            target.overwrite() ? Operation.OVERWRITE : Operation.INSERT)
        .publish(delivery, new Delivery(target, Map.of()), task);
    transaction.afterCommit(() -> copiedAway.forEach(context.warehouse()::deleteOrLog));
    return writeId;
  }
}
