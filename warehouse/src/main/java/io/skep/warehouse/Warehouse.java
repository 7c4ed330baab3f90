package io.skep.warehouse;

import static java.util.function.Predicate.not;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.catalog.WriteJournal.Intent;
import io.skep.core.catalog.WriteJournal.Lease;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.core.task.TaskContext;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.PartitionNames;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps tables' files and the catalog in step. Safe for use by many threads and processes.
 *
 * <p>A reader holds a shared lease from listing files until it has read them. A writer stages its
 * files under a hidden name, takes the lease exclusively, records the moves that it is about to
 * make, and makes them. One metastore transaction then changes the catalog and forgets the record:
 * that is the commit. Whoever finds a record left behind undoes its moves before going on.
 */
public final class Warehouse implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Warehouse.class);
  private static final Duration UPKEEP_INTERVAL = Duration.ofMinutes(10);

  private final Settings settings;
  private final Map<String, Warehouse> byUser = new ConcurrentHashMap<>();
  private final FileService files;
  private final Metastore metastore;
  private final WriteJournal journal;
  private final Location root;
  private final Location stateDirectory;
  private final Trash trash;
  private final int moveThreads;
  private final StagingRegister register;
  private final Cancellation closing = new Cancellation();
  private final ScheduledExecutorService upkeep =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("warehouse-upkeep").daemon().factory());

  public Warehouse(Settings settings, FileService files, Metastore metastore) {
    this(settings, files, metastore, WarehouseSettings.directory(settings, files), "");
  }

  /**
   * The compartment, if there is one, keeps a user's trash and notes apart from everyone else's.
   */
  private Warehouse(
      Settings settings,
      FileService files,
      Metastore metastore,
      Location root,
      String compartment) {
    Path state = settings.get(CoreSettings.STATE_DIRECTORY).resolve(compartment);
    this.settings = settings;
    this.files = files;
    this.metastore = metastore;
    this.journal = metastore.journal();
    this.root = root;
    this.stateDirectory = Location.of(settings.get(CoreSettings.STATE_DIRECTORY));
    this.moveThreads = settings.get(WarehouseSettings.MOVE_THREADS);
    this.trash =
        new Trash(
            files,
            compartment.isEmpty() ? root : root.child(compartment),
            state.resolve("trashes"),
            settings.get(WarehouseSettings.TRASH_RETENTION));
    this.register = new StagingRegister(files, state.resolve("staging"));
  }

  /** Runs {@link #tidy} in the background, now and from time to time, until closed. */
  @SuppressWarnings("FutureReturnValueIgnored") // The task logs its own failures.
  public Warehouse start() {
    upkeep.scheduleWithFixedDelay(
        this::tidyOrLog, 0, UPKEEP_INTERVAL.toSeconds(), TimeUnit.SECONDS);
    return this;
  }

  /** This warehouse with its files used as a user. It is tidied and closed with this one. */
  public Warehouse asUser(String user) {
    return byUser.computeIfAbsent(
        user,
        _ ->
            new Warehouse(
                settings,
                files.asUser(user),
                metastore,
                root,
                ".skep-user-" + PartitionNames.escape(user)));
  }

  public FileService files() {
    return files;
  }

  public Location root() {
    return root;
  }

  /** Where a database goes unless it is given a location. */
  public Location databaseLocation(String name) {
    String database = name.toLowerCase(Locale.ROOT);
    return database.equals(Database.DEFAULT_NAME)
        ? root
        : root.child(PartitionNames.escape(database) + ".db");
  }

  /** Where a table goes unless it is given a location. */
  public Location tableLocation(Database database, TableName table) {
    return files.resolve(database.location()).child(PartitionNames.escape(table.table()));
  }

  /**
   * Waits until no write is half done on these tables, and keeps writers from publishing. Check the
   * lease after reading, and close it before making a {@link #change}.
   */
  public Lease read(Set<TableName> tables, Cancellation cancellation) {
    return recovered(() -> journal.share(tables, cancellation), cancellation);
  }

  /** A hidden directory, on the destination's volume, for files that are not yet published. */
  public Staging stage(Location destination) {
    return register.open(destination);
  }

  /**
   * Makes one change of files and catalog, wholly or not at all.
   *
   * @param catalog the caller's view of the catalog, which may hold temporary tables
   * @param tables all that the change touches, whether or not they exist yet
   * @param planner describes the change. It runs while no one else reads or writes the tables, so
   *     it should be quick, and should look up in the catalog whatever the change depends on
   */
  public void change(
      Catalog catalog, Set<TableName> tables, TaskContext task, Consumer<Change> planner) {
    Cancellation cancellation = task.cancellation();
    String id = UUID.randomUUID().toString();
    Lease lease = recovered(() -> journal.exclude(tables, cancellation), cancellation);
    Change change;
    Manifest manifest;
    try {
      change = newChange(id, catalog, task);
      planner.accept(change);
      manifest = change.files().manifest();
      cancellation.check();
    } catch (RuntimeException | Error e) {
      lease.close();
      throw e;
    }
    try (lease) {
      publish(lease, new Intent(id, tables, manifest.toText()), manifest, change);
    } catch (RuntimeException e) {
      // The commit may have happened although its answer was lost. Only the journal knows.
      try {
        recover(tables, closing);
      } catch (RuntimeException later) {
        e.addSuppressed(later);
      }
      throw e;
    }
    change.files().garbage().forEach(this::deleteOrLog);
  }

  /** Makes a change to a database itself, and to any of the tables that it has now. */
  public void changeDatabase(
      Catalog catalog, String database, TaskContext task, Consumer<Change> planner) {
    // No table has the empty name, so it can stand for the database.
    Set<TableName> tables = new HashSet<>(Set.of(new TableName(database, "")));
    if (catalog.findDatabase(database).isPresent()) {
      catalog.tableNames(database).forEach(table -> tables.add(new TableName(database, table)));
    }
    change(catalog, tables, task, planner);
  }

  /** Undoes the writes of dead processes, deletes what they staged, and empties expired trash. */
  public void tidy() {
    for (Intent intent : journal.unfinished()) {
      recover(intent.tables(), closing);
    }
    register.deleteAbandoned();
    List<Location> expired = trash.expiredBins();
    // A bin is made after its intent is recorded, so one that is not named here is done with.
    List<Intent> unfinished = journal.unfinished();
    expired.stream()
        .filter(bin -> unfinished.stream().noneMatch(intent -> Trash.belongsTo(bin, intent.id())))
        .forEach(this::deleteOrLog);
  }

  @Override
  public void close() {
    closing.cancel(new SkepException(ErrorCode.CANCELED, "The server is stopping"));
    upkeep.close();
    for (Warehouse own : byUser.values()) {
      own.close();
      own.files.close();
    }
  }

  private Change newChange(String id, Catalog catalog, TaskContext task) {
    Occupants occupants = new Occupants(metastore.catalog(), List.of(root, stateDirectory));
    FilePlan plan = new FilePlan(files, trash.binsFor(id), occupants);
    return new Change(this, catalog, plan, occupants, task);
  }

  private void publish(Lease lease, Intent intent, Manifest manifest, Change change) {
    Catalog catalog = change.catalog();
    List<CatalogChange> changes = change.catalogChanges();
    if (manifest.isEmpty()) {
      catalog.apply(changes);
      return;
    }
    journal.record(lease, intent);
    manifest.apply(files, lease, moveThreads);
    List<CatalogChange> temporary = changes.stream().filter(catalog::isTemporary).toList();
    List<CatalogChange> shared = changes.stream().filter(not(catalog::isTemporary)).toList();
    if (!temporary.isEmpty()) {
      catalog.apply(temporary);
    }
    journal.finish(lease, intent.id(), shared);
  }

  private Lease recovered(Supplier<Lease> acquire, Cancellation cancellation) {
    while (true) {
      Lease lease = acquire.get();
      if (lease.unfinished().isEmpty()) {
        return lease;
      }
      lease.close();
      for (Intent intent : lease.unfinished()) {
        recover(intent.tables(), cancellation);
      }
    }
  }

  /** Undoes the unfinished writes that lie wholly within these tables. */
  private void recover(Set<TableName> tables, Cancellation cancellation) {
    try (Lease lease = journal.exclude(tables, cancellation)) {
      for (Intent intent : lease.unfinished().reversed()) {
        if (tables.containsAll(intent.tables())) {
          LOG.info("Undoing the unfinished write {} on {}", intent.id(), intent.tables());
          Manifest manifest = Manifest.parse(intent.manifest());
          manifest.undo(files, lease);
          journal.finish(lease, intent.id(), List.of());
          manifest.stagingDirectories().forEach(this::deleteOrLog);
        }
      }
    }
  }

  /** Deletes what is only in the way, so that a failure is no reason to fail a statement. */
  public void deleteOrLog(Location location) {
    try {
      files.delete(location);
    } catch (IOException e) {
      LOG.warn("Cannot delete {}", location, e);
    }
  }

  private void tidyOrLog() {
    byUser.values().forEach(Warehouse::tidyOrLog);
    try {
      tidy();
    } catch (RuntimeException e) {
      if (!closing.isCanceled()) {
        LOG.warn("Cannot tidy the warehouse", e);
      }
    }
  }
}
