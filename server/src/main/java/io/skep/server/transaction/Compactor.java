package io.skep.server.transaction;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Compaction;
import io.skep.core.catalog.Compaction.State;
import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.Transactions;
import io.skep.core.catalog.Transactions.Write;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.core.task.TaskContext;
import io.skep.warehouse.Warehouse;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs compactions and the cleaner, in the background or for a statement that waits. Every server
 * has one, and a lease lets one at a time work on a table.
 */
public final class Compactor implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Compactor.class);

  private final Metastore metastore;
  private final Warehouse warehouse;
  private final TaskContext background;
  private final Cleaner cleaner = new Cleaner();
  private final Set<Place> toCheck = ConcurrentHashMap.newKeySet();
  private final ScheduledExecutorService worker =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("compactor").daemon().factory());

  @SuppressWarnings("FutureReturnValueIgnored") // The tasks log their own failures.
  Compactor(Settings settings, Metastore metastore, Warehouse warehouse) {

    this.metastore = metastore;
    this.warehouse = warehouse;
    this.background = TaskContext.detached(settings);
    long check = Math.max(1, settings.get(TransactionSettings.CHECK_INTERVAL).toMillis());
    long sweep = Math.max(1, settings.get(TransactionSettings.SWEEP_INTERVAL).toMillis());
    worker.scheduleWithFixedDelay(
        () -> attempt("run compactions", this::round), check, check, TimeUnit.MILLISECONDS);
    worker.scheduleWithFixedDelay(
        () -> attempt("find transactional tables", this::sweep),
        sweep,
        sweep,
        TimeUnit.MILLISECONDS);
  }

  /** Queues a compaction of one partition, and with {@code await} runs it before returning. */
  public void compact(
      TableName table, String partition, boolean major, boolean await, TaskContext task) {
    Compaction request = store().save(Compaction.request(table, partition, major, false));
    task.log().accept("Compaction enqueued with id " + request.id());
    if (await) {
      run(request, task);
    } else {
      worker.execute(() -> attempt("run compactions", this::runQueued));
    }
  }

  @Override
  public void close() {
    background
        .cancellation()
        .cancel(new SkepException(ErrorCode.CANCELED, "The server is stopping"));
    worker.close();
  }

  void noteWrites(Collection<Write> writes) {
    writes.forEach(write -> toCheck.add(new Place(write.table(), write.partition())));
  }

  private void round() {
    runQueued();
    for (Place place : List.copyOf(toCheck)) {
      toCheck.remove(place);
      attempt("compact or clean " + place.table(), () -> check(place));
    }
    store().list().stream()
        .filter(Transactions.Summary::aborted)
        .flatMap(transaction -> transaction.written().stream())
        .distinct()
        .forEach(
            table ->
                attempt(
                    "clean " + table, () -> withTable(table, background, Cleaner::cleanAborted)));
  }

  /** One that is marked as working is waited for, and is run again if its server has died. */
  private void runQueued() {
    for (Compaction compaction : store().compactions()) {
      if (compaction.state() == State.INITIATED || compaction.state() == State.WORKING) {
        attempt("compact " + compaction.table(), () -> run(compaction, background));
      }
      if (!compaction.state().isFinished()) {
        toCheck.add(new Place(compaction.table(), compaction.partition()));
      }
    }
  }

  private void sweep() {
    Catalog catalog = metastore.catalog();
    for (String database : catalog.databaseNames()) {
      for (Table table : catalog.tables(database)) {
        if (table.isTransactional()) {
          AcidPartition.all(catalog, table)
              .forEach(partition -> toCheck.add(new Place(table.name(), partition.name())));
        }
      }
    }
  }

  private void run(Compaction request, TaskContext task) {
    withTable(
        request.table(),
        task,
        duty ->
            store().compactions().stream()
                .filter(stored -> stored.id() == request.id())
                .filter(
                    stored -> stored.state() == State.INITIATED || stored.state() == State.WORKING)
                .forEach(stored -> run(stored, duty)));
  }

  private void run(Compaction request, Duty duty) {
    Compaction started = store().save(request.startedBy(TransactionManager.host()));
    try {
      duty.partition(started.partition())
          .ifPresent(partition -> new PartitionCompaction(duty, partition).run(started.major()));
    } catch (RuntimeException e) {
      if (!background.cancellation().isCanceled()) {
        store().save(started.reached(State.FAILED, String.valueOf(e.getMessage())));
      }
      throw e;
    }
    store().save(started.reached(State.READY_FOR_CLEANING, ""));
  }

  private void check(Place place) {
    withTable(
        place.table(),
        background,
        duty -> {
          duty.partition(place.partition())
              .flatMap(partition -> Initiator.due(duty, partition))
              .ifPresent(request -> run(request, duty));
          if (!cleaner.clean(duty, place.partition())) {
            toCheck.add(place);
          }
        });
  }

  /** The shared lease keeps the table from being dropped or renamed, and holds up no reader. */
  private void withTable(TableName table, TaskContext task, Consumer<Duty> work) {
    Cancellation cancellation = task.cancellation();
    try (WriteJournal.Lease own =
            metastore
                .journal()
                .exclude(Set.of(TransactionManager.role(table, "compactor")), cancellation);
        WriteJournal.Lease shared = warehouse.read(Set.of(table), cancellation)) {
      Runnable fence =
          () -> {
            cancellation.check();
            own.check();
            shared.check();
          };
      work.accept(new Duty(table, metastore, warehouse, task, fence));
    }
  }

  private void attempt(String what, Runnable work) {
    try {
      background.cancellation().check();
      work.run();
    } catch (RuntimeException e) {
      if (!background.cancellation().isCanceled()) {
        LOG.warn("Could not {}", what, e);
      }
    }
  }

  private Transactions store() {
    return metastore.transactions();
  }
}
