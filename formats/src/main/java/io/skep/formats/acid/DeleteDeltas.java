package io.skep.formats.acid;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.skep.formats.Formats;
import io.skep.formats.ReadSpec;
import io.skep.warehouse.fs.FileEntry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Reads the ids of deleted rows. A delete delta never changes, so they are remembered. */
final class DeleteDeltas {
  private static final long CACHE_BYTES = 64 << 20;

  /** A file system's clock may be too coarse to tell a younger file from its replacement. */
  private static final Duration SETTLING_TIME = Duration.ofSeconds(2);

  private static final Cache<FileEntry, RowIds> CACHE =
      Caffeine.newBuilder()
          .maximumWeight(CACHE_BYTES)
          .weigher((FileEntry _, RowIds ids) -> ids.weight())
          .executor(Runnable::run)
          .build();

  private DeleteDeltas() {}

  static RowIds read(List<FileEntry> files, ReadSpec spec) {
    Instant settled = Instant.now().minus(SETTLING_TIME);
    RowIds all = new RowIds();
    for (FileEntry file : files) {
      RowIds ids = CACHE.getIfPresent(file);
      if (ids == null) {
        ids = read(file, spec);
        if (file.modified().isBefore(settled)) {
          CACHE.put(file, ids);
        }
      }
      all.addAll(ids);
    }
    return all;
  }

  private static RowIds read(FileEntry file, ReadSpec spec) {
    RowIds ids = new RowIds();
    Formats.acidEvents()
        .read(
            file,
            Events.reading(Events.ID, spec.selecting(List.of())),
            batch -> {
              long[] writeIds = Events.longs(batch.column(0));
              long[] buckets = Events.longs(batch.column(1));
              long[] numbers = Events.longs(batch.column(2));
              for (int row = 0; row < batch.size(); row++) {
                ids.add(writeIds[row], (int) buckets[row], numbers[row]);
              }
            });
    return ids;
  }
}
