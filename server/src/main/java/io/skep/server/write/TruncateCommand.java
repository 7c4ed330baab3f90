package io.skep.server.write;

import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.engine.write.StagedFile;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.Change;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** TRUNCATE TABLE: an overwrite with no files, of the table or of the partitions that match. */
final class TruncateCommand {
  private TruncateCommand() {}

  static Command compile(FileStatement.Truncate statement, StatementContext context) {
    PartitionChoice choice = PartitionChoice.of(statement.table(), statement.partition(), context);
    Table table = choice.table();
    if (!Change.ownsData(table) && !statement.force()) {
      throw new SkepException(
          ErrorCode.NOT_MANAGED,
          statement.table().position(),
          "Cannot truncate non-managed table "
              + statement.table()
              + ". Add FORCE, or set the property external.table.purge to true");
    }
    return Commands.action(
        task -> {
          Supplier<Delivery> nothing =
              () -> {
                Map<List<String>, List<StagedFile>> files = new LinkedHashMap<>();
                choice.directories().keySet().forEach(values -> files.put(values, List.of()));
                return new Delivery(new WriteTarget(table, true, context.catalog()), files);
              };
          FileDelivery.publish(context, table, nothing, Set.of(), List.of(), task);
        });
  }
}
