package io.skep.server.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.hiveql.plan.Sink.Write.Kind;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.FilePlan;
import io.skep.warehouse.fs.Location;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/** Publishes all that a statement wrote to plain tables and directories, as one change. */
final class PlainPublisher {
  private final StatementContext context;
  private final Catalog catalog;
  private final Map<TableName, List<Delivery>> writes = new LinkedHashMap<>();
  private final List<Delivery> creations = new ArrayList<>();
  private final Map<Location, Delivery> directories = new LinkedHashMap<>();
  private final Set<TableName> leased = new HashSet<>();

  PlainPublisher(StatementContext context, Catalog catalog) {
    this.catalog = catalog;
    this.context = context;
  }

  void add(Kind kind, Delivery delivery) {
    Table table = delivery.target().table();
    switch (kind) {
      case APPEND, OVERWRITE, CHANGE_ROWS ->
          writes.computeIfAbsent(table.name(), _ -> new ArrayList<>()).add(delivery);
      case CREATE_TABLE -> creations.add(delivery);
      case OVERWRITE_DIRECTORY -> {
        Location directory = context.files().resolve(table.storage().location());
        if (directories.put(directory, delivery) != null) {
          throw new SkepException(
              ErrorCode.INVALID_STATEMENT,
              "The same output cannot be present multiple times: " + directory);
        }
        touches(directory);
        return;
      }
    }
    leased.add(table.name());
  }

  /** Keeps readers and writers of a directory out, also where it is some table's. */
  void touches(Location directory) {
    leased.add(
        new TableName("", UUID.nameUUIDFromBytes(directory.text().getBytes(UTF_8)).toString()));
    context.services().metastore().catalog().locationUses(directory.text()).stream()
        .filter(use -> use.location().equals(directory.text()))
        .forEach(use -> use.table().ifPresent(leased::add));
  }

  /** Makes the change, and once it has committed deletes the garbage. */
  void publish(TaskContext task, List<Location> garbage) {
    publish(task, garbage, _ -> {});
  }

  /** The check sees each delivery to an existing table once nothing else can change that table. */
  void publish(TaskContext task, List<Location> garbage, Consumer<Delivery> check) {
    if (leased.isEmpty()) {
      return;
    }
    context
        .warehouse()
        .change(
            catalog,
            leased,
            task,
            change -> {
              writes.values().forEach(deliveries -> deliveries.forEach(check));
              writes
                  .values()
                  .forEach(deliveries -> TablePublisher.write(change, context.files(), deliveries));
              creations.forEach(
                  delivery -> TablePublisher.create(change, context.files(), delivery));
              directories.forEach(
                  (directory, delivery) -> replace(change.files(), directory, delivery));
              garbage.forEach(change.files()::deleteAfterCommit);
            });
  }

  private static void replace(FilePlan plan, Location directory, Delivery delivery) {
    plan.clear(directory, false);
    delivery.files().values().stream()
        .flatMap(List::stream)
        .forEach(file -> plan.add(file.location(), directory, file.name()));
  }
}
