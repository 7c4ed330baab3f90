package io.skep.server.write;

import io.skep.core.catalog.Storage;
import io.skep.engine.write.StagedFile;
import io.skep.formats.StorageFormats;
import io.skep.warehouse.fs.FileEntry;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The counts of files, bytes and rows that Hive keeps in a table's or a partition's properties. */
public final class BasicStatistics {
  private static final String ACCURATE = "COLUMN_STATS_ACCURATE";
  private static final String FILES = "numFiles";
  private static final String ROWS = "numRows";
  private static final String RAW_SIZE = "rawDataSize";
  private static final String SIZE = "totalSize";
  private static final String CHANGED = "transient_lastDdlTime";

  private BasicStatistics() {}

  /** The properties once a write has added some files to those that it kept. */
  static Map<String, String> afterWrite(
      Map<String, String> before, Storage storage, List<FileEntry> kept, List<StagedFile> added) {
    long keptSize = kept.stream().mapToLong(FileEntry::size).sum();
    long addedSize = added.stream().mapToLong(StagedFile::size).sum();
    // Files that came or went behind Skep's back have made the counts stale, whatever the flag
    // says.
    boolean keptAreCounted =
        kept.isEmpty()
            || (before.getOrDefault(ACCURATE, "").contains("BASIC_STATS")
                && count(before, SIZE) == keptSize);
    Map<String, String> after = withFiles(before, kept.size() + added.size(), keptSize + addedSize);
    long rows = kept.isEmpty() ? 0 : count(before, ROWS);
    long rawSize = kept.isEmpty() ? 0 : count(before, RAW_SIZE);
    if (keptAreCounted && added.stream().allMatch(file -> file.rows() != StagedFile.UNCOUNTED)) {
      long addedRows = added.stream().mapToLong(StagedFile::rows).sum();
      boolean hasLineEnds =
          storage.format().inputFormat().equals(StorageFormats.TEXT.inputFormat());
      rows += addedRows;
      rawSize += Math.max(0, addedSize - (hasLineEnds ? addedRows : 0));
      after.put(ACCURATE, "{\"BASIC_STATS\":\"true\"}");
    } else {
      after.remove(ACCURATE);
    }
    after.put(ROWS, Long.toString(rows));
    after.put(RAW_SIZE, Long.toString(rawSize));
    return after;
  }

  /** The properties once the same rows are in other files. */
  static Map<String, String> withFiles(Map<String, String> before, int files, long size) {
    Map<String, String> after = new LinkedHashMap<>(before);
    after.put(FILES, Integer.toString(files));
    after.put(SIZE, Long.toString(size));
    after.put(CHANGED, Long.toString(Instant.now().getEpochSecond()));
    return after;
  }

  /** The properties with their counts marked as stale. */
  static Map<String, String> stale(Map<String, String> before) {
    Map<String, String> after = new LinkedHashMap<>(before);
    after.remove(ACCURATE);
    return after;
  }

  private static long count(Map<String, String> properties, String key) {
    String text = properties.getOrDefault(key, "");
    return text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
  }
}
