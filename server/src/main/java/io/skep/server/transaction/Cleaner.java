package io.skep.server.transaction;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Compaction;
import io.skep.core.catalog.Compaction.State;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.Transactions.Summary;
import io.skep.core.catalog.WriteIds;
import io.skep.formats.acid.AcidListing;
import io.skep.warehouse.Change;
import io.skep.warehouse.fs.Location;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Removes the directories that no snapshot needs. One thread uses it.
 *
 * <p>A replaced directory has two kinds of reader. One listed it before its replacement appeared,
 * so the cleaner notes who is reading the table and waits for them all. The other has a snapshot
 * too old for the replacement, and holds back the table's horizon.
 */
final class Cleaner {
  /** What was found to be replaced at one moment, and what had happened by then. */
  private record Finding(
      Set<Location> replaced,
      long horizon,
      Set<Long> readers,
      Set<Long> compactions,
      Instant due) {}

  private final Map<Place, Finding> findings = new HashMap<>();

  /** Does what can be done for a partition by now, and tells whether that was all. */
  boolean clean(Duty duty, String name) {
    Place place = new Place(duty.table(), name);
    Optional<AcidPartition> partition = duty.partition(name);
    Finding finding = findings.computeIfAbsent(place, _ -> find(duty, name, partition));
    if (partition.isPresent() && !finding.replaced().isEmpty()) {
      if (Instant.now().isBefore(finding.due())) {
        return false;
      }
      List<Summary> readers = readers(duty);
      if (readers.stream().anyMatch(reader -> finding.readers().contains(reader.id()))
          || duty.store().raiseHorizon(duty.table(), finding.horizon()) < finding.horizon()) {
        readers.stream()
            .findFirst()
            .ifPresent(
                oldest ->
                    report(
                        duty,
                        name,
                        finding,
                        State.READY_FOR_CLEANING,
                        "Cleaning waits for transaction " + oldest.id() + " of " + oldest.user()));
        return false;
      }
      discard(duty, partition.get(), finding);
    }
    findings.remove(place);
    report(duty, name, finding, State.SUCCEEDED, "");
    // More may have been replaced since the finding, or by a write behind one that is still open.
    return partition
        .map(found -> found.list(duty.files()).replaced(everyWrite(duty)).isEmpty())
        .orElse(true);
  }

  /** Deletes the files of aborted writes, and then lets the store forget them. */
  static void cleanAborted(Duty duty) {
    Catalog catalog = duty.metastore().catalog();
    Optional<Table> table = catalog.findTable(duty.table());
    if (table.isEmpty()) {
      return;
    }
    Set<Long> aborted = duty.store().committed(duty.table()).aborted();
    // An aborted writer goes on until it next renews, so its files may appear until then.
    Instant cutoff = Instant.now().minus(duty.task().settings().get(TransactionSettings.TIMEOUT));
    boolean allStopped =
        duty.store().list().stream()
            .filter(
                transaction ->
                    transaction.aborted() && transaction.written().contains(duty.table()))
            .allMatch(transaction -> transaction.renewed().isBefore(cutoff));
    Set<Long> gone = new HashSet<>(aborted);
    for (AcidPartition partition : AcidPartition.all(catalog, table.get())) {
      AcidListing listing = partition.list(duty.files());
      listing.abandoned(aborted).forEach(duty::delete);
      gone.removeIf(listing::mayMix);
    }
    if (allStopped) {
      duty.store().forgetAborted(duty.table(), gone);
    }
  }

  private static Finding find(Duty duty, String name, Optional<AcidPartition> partition) {
    Set<Long> compactions =
        duty.compactions(name, State.READY_FOR_CLEANING).stream()
            .map(Compaction::id)
            .collect(Collectors.toSet());
    Set<Location> replaced = Set.of();
    long horizon = 0;
    if (partition.isPresent()) {
      WriteIds settled = duty.settled();
      AcidListing listing = partition.get().list(duty.files());
      horizon = listing.select(settled).highestReplacing();
      replaced = Set.copyOf(listing.replaced(new WriteIds(horizon, Set.of(), settled.aborted())));
    }
    return new Finding(
        replaced,
        horizon,
        readers(duty).stream().map(Summary::id).collect(Collectors.toSet()),
        compactions,
        Instant.now().plus(duty.task().settings().get(TransactionSettings.CLEANER_DELAY)));
  }

  /**
   * Rows that were overwritten go to the trash; those that were only compacted live on elsewhere.
   */
  private static void discard(Duty duty, AcidPartition partition, Finding finding) {
    WriteIds settled = duty.settled();
    WriteIds oldest =
        new WriteIds(
            Math.min(finding.horizon(), settled.highWatermark()), Set.of(), settled.aborted());
    AcidListing listing = partition.list(duty.files());
    List<Location> replaced =
        listing.replaced(oldest).stream().filter(finding.replaced()::contains).toList();
    if (!listing.hasOverwrite(oldest)) {
      replaced.forEach(duty::delete);
      return;
    }
    duty.fence().run();
    duty.warehouse()
        .change(
            duty.metastore().catalog(),
            Set.of(TransactionManager.role(duty.table(), "cleaner")),
            duty.task(),
            change ->
                replaced.forEach(
                    location ->
                        change.files().remove(location, Change.skipsTrash(partition.table()))));
  }

  private static void report(
      Duty duty, String partition, Finding finding, State state, String message) {
    for (Compaction compaction : duty.compactions(partition, State.READY_FOR_CLEANING)) {
      Compaction next = compaction.reached(state, message);
      if (finding.compactions().contains(compaction.id()) && !next.equals(compaction)) {
        duty.store().save(next);
      }
    }
  }

  private static List<Summary> readers(Duty duty) {
    return duty.store().list().stream()
        .filter(each -> !each.aborted() && each.read().contains(duty.table()))
        .toList();
  }

  private static WriteIds everyWrite(Duty duty) {
    WriteIds now = duty.store().committed(duty.table());
    return new WriteIds(now.highWatermark(), Set.of(), now.aborted());
  }
}
