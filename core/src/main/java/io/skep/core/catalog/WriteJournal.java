package io.skep.core.catalog;

import io.skep.core.task.Cancellation;
import java.util.List;
import java.util.Set;

/**
 * What the metastore keeps so that writes are all or nothing across processes: leases on tables,
 * and the intents of writes that are being published.
 */
public interface WriteJournal {
  /** A hold on some tables. It is renewed until closed, and expires if its process dies. */
  interface Lease extends AutoCloseable {
    /** The unfinished intents on these tables when the lease was granted, oldest first. */
    List<Intent> unfinished();

    /** Throws if the lease has been lost, so that its holder stops touching files. */
    void check();

    @Override
    void close();
  }

  /** A write that may have begun to move files. The manifest is the warehouse's to read. */
  record Intent(String id, Set<TableName> tables, String manifest) {}

  /**
   * Waits for a lease that readers share. The tables need not exist. Leases are granted in the
   * order of asking, so a holder that asks for a second on the same table may wait for ever.
   */
  Lease share(Set<TableName> tables, Cancellation cancellation);

  /** Waits for a lease that excludes every other. The tables need not exist. */
  Lease exclude(Set<TableName> tables, Cancellation cancellation);

  /** Stores an intent durably. Fails if the exclusive lease has been lost. */
  void record(Lease lease, Intent intent);

  /** Applies the changes and forgets the intent, as one step. Fails if the lease has been lost. */
  void finish(Lease lease, String intentId, List<CatalogChange> changes);

  /** Every unfinished intent, for recovery at start-up. */
  List<Intent> unfinished();
}
