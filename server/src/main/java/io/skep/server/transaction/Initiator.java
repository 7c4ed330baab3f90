package io.skep.server.transaction;

import io.skep.core.catalog.Compaction;
import io.skep.core.catalog.Table;
import io.skep.core.settings.Setting;
import io.skep.core.settings.Settings;
import io.skep.formats.acid.AcidListing.Entry;
import io.skep.formats.acid.AcidListing.Selection;
import io.skep.warehouse.fs.FileEntry;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Decides, by Hive's rules, whether a partition's deltas call for a compaction. */
final class Initiator {
  private static final String THRESHOLD_PREFIX = "compactorthreshold.";

  private Initiator() {}

  static Optional<Compaction> due(Duty duty, AcidPartition partition) {
    Table table = partition.table();
    Settings settings = duty.task().settings();
    if (!settings.get(TransactionSettings.AUTOMATIC_COMPACTION)
        || isExempt(table)
        || hasJustFailed(duty, partition)) {
      return Optional.empty();
    }
    Selection selection = partition.list(duty.files()).select(duty.settled());
    List<Entry> deltas = selection.allDeltas();
    long baseSize = size(selection.base().map(Entry::dataFiles).orElse(selection.originals()));
    long deltaSize = deltas.stream().mapToLong(delta -> size(delta.dataFiles())).sum();
    boolean large =
        baseSize > 0
            && deltaSize > baseSize * threshold(table, settings, TransactionSettings.DELTA_SHARE);
    // A minor compaction itself leaves two.
    boolean many =
        deltas.size() > Math.max(2, threshold(table, settings, TransactionSettings.DELTA_COUNT));
    return large || many
        ? Optional.of(
            Compaction.request(table.name(), partition.name(), large || baseSize == 0, true))
        : Optional.empty();
  }

  /** A compaction that fails for a lasting reason is not tried again every few seconds. */
  private static boolean hasJustFailed(Duty duty, AcidPartition partition) {
    Instant since =
        Instant.now().minus(duty.task().settings().get(TransactionSettings.SWEEP_INTERVAL));
    return duty.compactions(partition.name(), Compaction.State.FAILED).stream()
        .anyMatch(failed -> failed.requested().isAfter(since));
  }

  private static <T> T threshold(Table table, Settings settings, Setting<T> setting) {
    String own = table.properties().get(THRESHOLD_PREFIX + setting.key());
    return own == null ? settings.get(setting) : setting.parse(own);
  }

  private static boolean isExempt(Table table) {
    return table.properties().entrySet().stream()
        .anyMatch(
            property ->
                property.getKey().equalsIgnoreCase("no_auto_compaction")
                    && Boolean.parseBoolean(property.getValue()));
  }

  private static long size(List<FileEntry> files) {
    return files.stream().mapToLong(FileEntry::size).sum();
  }
}
