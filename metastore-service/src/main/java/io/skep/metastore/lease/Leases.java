package io.skep.metastore.lease;

import io.skep.core.catalog.AppliedOnce;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.WriteJournal.Intent;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The stored half of the write journal, whose calls never wait. A holder names its lease with a
 * token of its own making. A lease is lost only once it has expired and another has taken its
 * place.
 */
public interface Leases {
  /**
   * Joins the queue for these tables, if the token is not in it yet.
   *
   * @return the tables' unfinished intents, or nothing while an earlier lease is in the way
   */
  Optional<List<Intent>> acquire(
      String token, Set<TableName> tables, boolean exclusive, Duration timeout);

  /** Extends these leases, and gives those of the tokens that have not been lost. */
  List<String> renew(List<String> tokens, Duration timeout);

  void release(String token);

  void record(String token, Intent intent);

  @AppliedOnce
  void finish(String token, String intentId, List<CatalogChange> changes);

  List<Intent> unfinished();
}
