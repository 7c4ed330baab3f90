package io.skep.server.transaction;

import io.skep.core.catalog.TableName;
import io.skep.core.catalog.WriteIds;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The write ids of one session's temporary tables, which the metastore does not know. */
final class TemporaryWriteIds {
  private final Predicate<TableName> isTemporary;
  private final Map<Long, Transaction> open = new HashMap<>();
  private final Set<Long> aborted = new HashSet<>();
  private long last;

  TemporaryWriteIds(Predicate<TableName> isTemporary) {
    this.isTemporary = isTemporary;
  }

  boolean covers(TableName table) {
    return isTemporary.test(table);
  }

  synchronized long allocate(Transaction transaction) {
    open.put(++last, transaction);
    return last;
  }

  synchronized WriteIds snapshot(Transaction transaction) {
    Set<Long> others = new HashSet<>(open.keySet());
    others.removeAll(idsOf(transaction));
    return new WriteIds(last, others, aborted);
  }

  synchronized void end(Transaction transaction, boolean committed) {
    Set<Long> ids = idsOf(transaction);
    open.keySet().removeAll(ids);
    if (!committed) {
      aborted.addAll(ids);
    }
  }

  private Set<Long> idsOf(Transaction transaction) {
    return open.keySet().stream()
        .filter(id -> transaction.equals(open.get(id)))
        .collect(Collectors.toSet());
  }
}
