package io.skep.server.transaction;

import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.Transactions;
import io.skep.core.catalog.Transactions.Write;
import io.skep.core.catalog.WriteIds;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One transaction, which begins when it is first used, so that statements on plain tables pay
 * nothing for it. Closing rolls back what is not committed. Safe for use by many threads.
 */
public final class Transaction implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Transaction.class);
  private static final long NOT_BEGUN = 0;

  private final TransactionManager manager;
  private final Transactions store;
  private final String user;
  private final TemporaryWriteIds temporary;
  private final Set<Write> writes = new LinkedHashSet<>();
  private final List<Runnable> afterCommit = new ArrayList<>();
  private volatile long id = NOT_BEGUN;
  private volatile long renewed;
  private boolean ended;

  Transaction(TransactionManager manager, String user, TemporaryWriteIds temporary) {
    this.temporary = temporary;
    this.manager = manager;
    this.store = manager.store();
    this.user = user;
  }

  /** What this transaction sees of those of the tables that are transactional. */
  public Map<TableName, WriteIds> snapshots(Collection<Table> tables) {
    Map<TableName, WriteIds> snapshots = new HashMap<>();
    for (Table table : tables) {
      if (table.isTransactional()) {
        snapshots.computeIfAbsent(
            table.name(),
            name ->
                temporary.covers(name) ? temporary.snapshot(this) : store.snapshot(begin(), name));
      }
    }
    return snapshots;
  }

  public long allocateWriteId(TableName table) {
    long transaction = begin();
    return temporary.covers(table)
        ? temporary.allocate(this)
        : store.allocateWriteId(transaction, table);
  }

  public synchronized void wrote(Write write) {
    if (!temporary.covers(write.table())) {
      writes.add(write);
    }
  }

  public synchronized void afterCommit(Runnable action) {
    afterCommit.add(action);
  }

  /** Throws if the transaction has expired, so that its holder stops touching files. */
  public void check() {
    long before = renewed;
    if (id != NOT_BEGUN && System.nanoTime() - before > manager.timeout().toNanos() / 2) {
      manager.renew(List.of(this));
      if (renewed == before) {
        throw rolledBack();
      }
    }
  }

  @Override
  public synchronized void close() {
    if (end(false)) {
      try {
        store.abort(id);
      } catch (SkepException e) {
        LOG.warn("Could not abort transaction {}, which will expire: {}", id, e.getMessage());
      }
    }
  }

  /** Fixes the snapshot, if that has not yet happened, and gives the transaction's id. */
  synchronized long begin() {
    if (ended) {
      throw rolledBack();
    }
    if (id == NOT_BEGUN) {
      renewed = System.nanoTime();
      id = store.begin(user, TransactionManager.host(), manager.timeout());
      manager.keepAlive(this);
    }
    return id;
  }

  synchronized void commit() {
    if (ended) {
      throw rolledBack();
    }
    if (id != NOT_BEGUN) {
      store.commit(id, List.copyOf(writes));
      manager.compactor().noteWrites(writes);
    }
    end(true);
    afterCommit.forEach(Runnable::run);
  }

  long id() {
    return id;
  }

  void renewedAt(long nanos) {
    renewed = nanos;
  }

  /** Tells whether the store has this transaction as open. */
  private boolean end(boolean committed) {
    temporary.end(this, committed);
    boolean open = !ended && id != NOT_BEGUN;
    ended = true;
    manager.forget(this);
    return open;
  }

  private SkepException rolledBack() {
    return new SkepException(
        ErrorCode.CONCURRENT_CHANGE,
        "Transaction " + id + " has been rolled back, and none of its writes took effect");
  }
}
