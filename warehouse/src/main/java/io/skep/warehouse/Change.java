package io.skep.warehouse;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.CatalogChange.AddPartitions;
import io.skep.core.catalog.CatalogChange.AlterPartitions;
import io.skep.core.catalog.CatalogChange.AlterTable;
import io.skep.core.catalog.CatalogChange.CreateDatabase;
import io.skep.core.catalog.CatalogChange.CreateTable;
import io.skep.core.catalog.CatalogChange.DropDatabase;
import io.skep.core.catalog.CatalogChange.DropPartitions;
import io.skep.core.catalog.CatalogChange.DropTable;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.LocationUse;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.task.TaskContext;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.PartitionNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * One all-or-nothing change, while it is being planned. Its methods for databases, tables and
 * partitions do to the directories what Hive does. Dropping never takes an external table's data,
 * nor a directory that holds anything else that the catalog knows.
 */
public final class Change {
  private final Warehouse warehouse;
  private final Catalog catalog;
  private final FilePlan files;
  private final Occupants occupants;
  private final TaskContext task;
  private final List<CatalogChange> catalogChanges = new ArrayList<>();
  private final Set<TableName> droppedTables = new HashSet<>();

  Change(
      Warehouse warehouse, Catalog catalog, FilePlan files, Occupants occupants, TaskContext task) {
    this.warehouse = warehouse;
    this.catalog = catalog;
    this.files = files;
    this.occupants = occupants;
    this.task = task;
  }

  /** The catalog as it is before this change. */
  public Catalog catalog() {
    return catalog;
  }

  public FilePlan files() {
    return files;
  }

  /** Names something of the catalog's that is at or below a directory, if there is anything. */
  public Optional<String> occupant(Location directory) {
    return occupants.within(directory, _ -> false);
  }

  /** Adds a change of metadata alone. */
  public void apply(CatalogChange change) {
    catalogChanges.add(change);
  }

  public void createDatabase(Database database) {
    files.createDirectory(resolve(database.location()));
    apply(new CreateDatabase(database));
  }

  /** Drops a database, whose tables and functions this change must already have dropped. */
  public void dropDatabase(Database database) {
    // What is left of a dropped external table is no longer in the catalog, yet is not ours.
    Location directory = resolve(database.location());
    boolean keepsData =
        catalog.tables(database.name()).stream()
            .filter(table -> hasDirectory(table) && !ownsData(table))
            .anyMatch(table -> directory.contains(location(table.storage())));
    if (!keepsData) {
      removeUnlessShared(
          directory, false, use -> use.table().isEmpty() && use.database().equals(database.name()));
    }
    apply(new DropDatabase(database.name()));
  }

  /** Creates a table or a view. Files that are already in its directory become its rows. */
  public void createTable(Table table) {
    if (hasDirectory(table)) {
      files.createDirectory(location(table.storage()));
    }
    apply(new CreateTable(table));
  }

  /** Drops a table or a view. With {@code purge}, its data does not go to the trash. */
  public void dropTable(Table table, boolean purge) {
    droppedTables.add(table.name());
    if (ownsData(table)) {
      boolean skipTrash = purge || skipsTrash(table);
      Location directory = location(table.storage());
      removeUnlessShared(directory, skipTrash, _ -> false);
      for (Partition partition : partitions(table)) {
        Location own = location(partition.storage());
        if (!directory.contains(own)) {
          removeUnlessShared(own, skipTrash, _ -> false);
        }
      }
    }
    apply(new DropTable(table.name()));
  }

  /**
   * Replaces a table's record. Renaming a managed table that is in its default place moves its
   * directory too, so the change must name both the old table and the new.
   */
  public void alterTable(Table table, Table altered) {
    Optional<Location> moved = directoryAfterRename(table, altered);
    if (moved.isEmpty()) {
      apply(new AlterTable(table.name(), altered));
      return;
    }
    Location from = location(table.storage());
    Location to = moved.get();
    files.move(from, to);
    apply(
        new AlterTable(
            table.name(), altered.withStorage(altered.storage().withLocation(to.text()))));
    List<Partition> partitions = new ArrayList<>();
    for (Partition partition : partitions(table)) {
      Location own = location(partition.storage());
      if (from.contains(own)) {
        partitions.add(at(partition, own.equals(from) ? to : to.child(from.relativize(own))));
      }
    }
    if (!partitions.isEmpty()) {
      apply(new AlterPartitions(altered.name(), partitions));
    }
  }

  public void addPartitions(Table table, List<Partition> partitions, boolean ifNotExists) {
    if (hasDirectory(table)) {
      partitions.forEach(partition -> files.createDirectory(location(partition.storage())));
    }
    apply(new AddPartitions(table.name(), partitions, ifNotExists));
  }

  public void dropPartitions(Table table, List<Partition> partitions, boolean purge) {
    List<List<String>> values = partitions.stream().map(Partition::values).toList();
    if (ownsData(table)) {
      Set<List<String>> dropped = Set.copyOf(values);
      Predicate<LocationUse> isDropped =
          use -> use.isOf(table.name()) && dropped.contains(use.partition());
      for (Partition partition : partitions) {
        removeUnlessShared(location(partition.storage()), purge || skipsTrash(table), isDropped);
      }
      partitions.forEach(partition -> removeEmptiedParents(table, partition, isDropped));
    }
    apply(new DropPartitions(table.name(), values));
  }

  /** Gives a partition other values. In a managed table its directory takes the new name. */
  public void renamePartition(Table table, Partition partition, List<String> values) {
    Partition renamed =
        new Partition(values, partition.storage(), partition.properties(), partition.created());
    boolean moves = table.kind() == Table.Kind.MANAGED_TABLE;
    transfer(table, partition, table, renamed, moves);
  }

  /** Moves a partition, with its directory, to another table of the same shape. */
  public void exchangePartition(Table source, Partition partition, Table target) {
    transfer(source, partition, target, partition, true);
  }

  /** Whether a table's replaced and dropped data is deleted at once. */
  public static boolean skipsTrash(Table table) {
    return isSet(table, "auto.purge") || isSet(table, "skip.trash");
  }

  /** Whether a table's files are Skep's to delete. */
  public static boolean ownsData(Table table) {
    boolean external = table.kind() == Table.Kind.EXTERNAL_TABLE || isSet(table, "EXTERNAL");
    return hasDirectory(table) && (!external || isSet(table, "external.table.purge"));
  }

  List<CatalogChange> catalogChanges() {
    return catalogChanges;
  }

  private void transfer(
      Table source, Partition partition, Table target, Partition arriving, boolean moves) {
    Location from = location(partition.storage());
    Predicate<LocationUse> itself =
        use -> use.isOf(source.name()) && use.partition().equals(partition.values());
    Partition added = arriving;
    if (moves && occupants.within(from, itself).isEmpty()) {
      Location to = resolve(PartitionNames.defaultLocation(target, arriving.values()).text());
      if (!to.equals(from)) {
        files.move(from, to);
      }
      added = at(arriving, to);
    }
    apply(new DropPartitions(source.name(), List.of(partition.values())));
    apply(new AddPartitions(target.name(), List.of(added), false));
  }

  private Optional<Location> directoryAfterRename(Table table, Table altered) {
    if (table.name().equals(altered.name())
        || table.kind() == Table.Kind.EXTERNAL_TABLE
        || !ownsData(table)
        || !altered.storage().location().equals(table.storage().location())) {
      return Optional.empty();
    }
    Location from = location(table.storage());
    Location to = defaultLocation(altered.name());
    boolean movable =
        from.equals(defaultLocation(table.name()))
            && catalog.findTable(altered.name()).isEmpty()
            && occupants.within(from, use -> use.isOf(table.name())).isEmpty()
            && files.sameVolume(from, to);
    return movable ? Optional.of(to) : Optional.empty();
  }

  private Location defaultLocation(TableName name) {
    return warehouse.tableLocation(catalog.database(name.database()), name);
  }

  private void removeEmptiedParents(
      Table table, Partition partition, Predicate<LocationUse> isDropped) {
    Location top = location(table.storage());
    Location directory = location(partition.storage()).parent().orElse(top);
    while (top.contains(directory) && !top.equals(directory) && files.isEmptied(directory)) {
      removeUnlessShared(directory, true, isDropped);
      directory = directory.parent().orElse(top);
    }
  }

  private void removeUnlessShared(Location directory, boolean purge, Predicate<LocationUse> own) {
    Optional<String> occupant =
        occupants.within(
            directory, own.or(use -> use.table().filter(droppedTables::contains).isPresent()));
    if (occupant.isPresent()) {
      task.log().accept("Kept " + directory + ", because it holds " + occupant.get());
    } else {
      files.remove(directory, purge);
    }
  }

  private List<Partition> partitions(Table table) {
    return table.isPartitioned()
        ? catalog.partitions(table.name(), PartitionFilter.ALL)
        : List.of();
  }

  private Location location(Storage storage) {
    return resolve(storage.location());
  }

  private Location resolve(String path) {
    return warehouse.files().resolve(path);
  }

  private static Partition at(Partition partition, Location location) {
    return partition.withStorage(partition.storage().withLocation(location.text()));
  }

  private static boolean hasDirectory(Table table) {
    return !table.storage().location().isEmpty();
  }

  private static boolean isSet(Table table, String property) {
    return Boolean.parseBoolean(table.properties().get(property));
  }
}
