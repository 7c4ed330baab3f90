package io.skep.server.write;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.CatalogChange.AddPartitions;
import io.skep.core.catalog.CatalogChange.AlterPartitions;
import io.skep.core.catalog.CatalogChange.AlterTable;
import io.skep.core.catalog.CatalogChange.DropColumnStatistics;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.engine.write.StagedFile;
import io.skep.warehouse.Change;
import io.skep.warehouse.FilePlan;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Plans how all that one statement wrote to a plain table joins it: files, partitions and counts.
 */
final class TablePublisher {
  /** What the statement's branches together do to one directory. */
  private static final class Arrivals {
    private final Optional<Partition> existing;
    private final List<StagedFile> files = new ArrayList<>();
    private WriteTarget target;

    Arrivals(WriteTarget target, Optional<Partition> existing) {
      this.target = target;
      this.existing = existing;
    }
  }

  private final Change change;
  private final FileService files;
  private final Table table;
  private final Map<List<String>, Arrivals> directories = new LinkedHashMap<>();

  private TablePublisher(Change change, FileService files, Table table) {
    this.change = change;
    this.files = files;
    this.table = table;
  }

  /** Adds deliveries to the one existing table that they are all for. */
  static void write(Change change, FileService files, List<Delivery> deliveries) {
    TablePublisher publisher =
        new TablePublisher(change, files, deliveries.getFirst().target().current(change.catalog()));
    deliveries.forEach(
        delivery -> publisher.add(delivery, delivery.existingPartitions(change.catalog())));
    publisher.plan();
  }

  /** Creates a table with its first files. */
  static void create(Change change, FileService files, Delivery delivery) {
    Table table = delivery.target().table();
    requireOwnDirectory(change, files, table);
    change.createTable(table);
    TablePublisher publisher = new TablePublisher(change, files, table);
    publisher.add(delivery, Map.of());
    publisher.plan();
  }

  /** An external table that has been renamed keeps the directory of its old name. */
  private static void requireOwnDirectory(Change change, FileService files, Table table) {
    Location directory = files.resolve(table.storage().location());
    Optional<String> occupant = change.occupant(directory);
    if (occupant.isPresent() && !DataFiles.list(files, directory).isEmpty()) {
      throw new SkepException(
          ErrorCode.INVALID_OPERATION,
          "Cannot create %s in %s, which holds %s. Give it another LOCATION"
              .formatted(table.name(), directory, occupant.get()));
    }
  }

  private void add(Delivery delivery, Map<List<String>, Partition> existing) {
    WriteTarget target = delivery.target();
    delivery
        .files()
        .forEach(
            (values, staged) -> {
              Arrivals arrivals =
                  directories.computeIfAbsent(
                      values, _ -> new Arrivals(target, Optional.ofNullable(existing.get(values))));
              if (!arrivals.target.storage(values).equals(target.storage(values))) {
                throw new SkepException(
                    ErrorCode.INVALID_OPERATION,
                    "One statement cannot both overwrite and add to a partition of "
                        + table.name()
                        + " that has a format of its own");
              }
              if (target.overwrite()) {
                arrivals.target = target;
              }
              arrivals.files.addAll(staged);
            });
  }

  private void plan() {
    if (!table.isPartitioned()) {
      Arrivals arrivals = requireNonNull(directories.get(List.<String>of()));
      change.apply(
          new AlterTable(
              table.name(),
              table.withProperties(
                  move(arrivals, List.of(), table.storage(), table.properties()))));
      return;
    }
    List<Partition> added = new ArrayList<>();
    List<Partition> altered = new ArrayList<>();
    directories.forEach(
        (values, arrivals) -> {
          Partition partition = arrivals.target.after(values, arrivals.existing);
          Map<String, String> properties =
              move(arrivals, values, partition.storage(), partition.properties());
          (arrivals.existing.isPresent() ? altered : added)
              .add(partition.withProperties(properties));
        });
    if (!added.isEmpty()) {
      change.apply(new AddPartitions(table.name(), added, false));
    }
    if (!altered.isEmpty()) {
      change.apply(new AlterPartitions(table.name(), altered));
    }
  }

  /** Plans the moves into one directory, and gives the properties that describe the outcome. */
  private Map<String, String> move(
      Arrivals arrivals, List<String> values, Storage storage, Map<String, String> properties) {
    Location directory = files.resolve(storage.location());
    FilePlan plan = change.files();
    List<FileEntry> kept = List.of();
    if (arrivals.target.overwrite()) {
      plan.clear(directory, Change.skipsTrash(table));
      if (!table.isPartitioned() || arrivals.existing.isPresent()) {
        change.apply(new DropColumnStatistics(table.name(), values, List.of()));
      }
    } else {
      kept = DataFiles.list(files, directory);
      requireMutable(kept);
    }
    plan.createDirectory(directory);
    arrivals.files.forEach(file -> plan.add(file.location(), directory, file.name()));
    return BasicStatistics.afterWrite(properties, storage, kept, arrivals.files);
  }

  private void requireMutable(List<FileEntry> kept) {
    if (!kept.isEmpty() && Boolean.parseBoolean(table.properties().get("immutable"))) {
      throw new SkepException(
          ErrorCode.INVALID_OPERATION,
          "Inserting into a non-empty immutable table is not allowed: " + table.name());
    }
  }
}
