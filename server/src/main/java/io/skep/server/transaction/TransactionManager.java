package io.skep.server.transaction;

import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.Transactions;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.warehouse.Warehouse;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps this server's transactions alive, and runs its share of compaction. */
public final class TransactionManager implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(TransactionManager.class);
  private static final int RENEWALS_PER_TIMEOUT = 5;

  private final Metastore metastore;
  private final Duration timeout;
  private final Compactor compactor;
  private final Set<Transaction> open = ConcurrentHashMap.newKeySet();
  private final ScheduledExecutorService renewer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("transaction-renewer").daemon().factory());

  @SuppressWarnings("FutureReturnValueIgnored") // The task logs its own failures.
  public TransactionManager(Settings settings, Metastore metastore, Warehouse warehouse) {
    this.metastore = metastore;
    this.timeout = settings.get(TransactionSettings.TIMEOUT);
    this.compactor = new Compactor(settings, metastore, warehouse);
    long period = Math.max(1, timeout.toMillis() / RENEWALS_PER_TIMEOUT);
    renewer.scheduleWithFixedDelay(this::renewAll, period, period, TimeUnit.MILLISECONDS);
  }

  public Compactor compactor() {
    return compactor;
  }

  @Override
  public void close() {
    compactor.close();
    renewer.shutdownNow();
    open.forEach(Transaction::close);
  }

  Transactions store() {
    return metastore.transactions();
  }

  Duration timeout() {
    return timeout;
  }

  /** Waits until no other statement that asked for a turn at these tables is running. */
  WriteJournal.Lease awaitTurn(Set<TableName> tables, Cancellation cancellation) {
    return metastore
        .journal()
        .exclude(
            tables.stream().map(table -> role(table, "writer")).collect(Collectors.toSet()),
            cancellation);
  }

  /** The name under which one duty for a table is leased. No table has a colon in its name. */
  static TableName role(TableName table, String duty) {
    return new TableName(
        table.database(), duty + ":" + Integer.toHexString(table.table().hashCode()));
  }

  static String host() {
    return Host.NAME;
  }

  void keepAlive(Transaction transaction) {
    open.add(transaction);
  }

  void forget(Transaction transaction) {
    open.remove(transaction);
  }

  void renew(List<Transaction> due) {
    if (!due.isEmpty()) {
      long asked = System.nanoTime();
      Set<Long> held =
          Set.copyOf(store().renew(due.stream().map(Transaction::id).toList(), timeout));
      due.stream().filter(each -> held.contains(each.id())).forEach(each -> each.renewedAt(asked));
    }
  }

  private void renewAll() {
    try {
      renew(List.copyOf(open));
    } catch (RuntimeException e) {
      LOG.warn("Could not renew transactions: {}", e.getMessage());
    }
  }

  /** Looking up the name can be slow, so it waits for the first transaction. */
  private static final class Host {
    static final String NAME =
        ManagementFactory.getRuntimeMXBean().getName().replaceFirst("^\\d+@", "");
  }
}
