package io.skep.formats.acid;

import io.skep.core.catalog.Table;
import io.skep.core.catalog.WriteIds;
import io.skep.formats.ReadSpec;
import io.skep.formats.WriteSpec;
import io.skep.formats.acid.AcidListing.Selection;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.Location;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Merges the directories of a fully transactional table, leaving out the deleted rows. The others
 * keep their ids, so that later delete deltas still find them.
 */
public final class EventMerger {
  private final AcidFormat format;
  private final ReadSpec read;
  private final WriteSpec write;
  private final Map<Integer, List<FileEntry>> filesByBucket;

  public EventMerger(Selection selection, WriteIds snapshot, WriteSpec spec) {
    Table table = spec.table();
    List<Integer> columns =
        IntStream.concat(
                IntStream.range(0, table.storage().columns().size()),
                IntStream.of(AcidFormat.ROW_ID))
            .boxed()
            .toList();
    this.format = new AcidFormat(selection, snapshot);
    this.read = new ReadSpec(table, spec.storage(), columns, List.of(), spec.files(), spec.task());
    this.write = spec;
    this.filesByBucket =
        selection.dataFiles().stream().collect(Collectors.groupingBy(AcidFormat::bucket));
  }

  public List<Integer> buckets() {
    return List.copyOf(filesByBucket.keySet());
  }

  /** Writes one bucket's rows. Its files are oldest first, so their ids are already in order. */
  public void writeRows(int bucket, Location file) {
    try (EventWriter writer = EventWriter.copies(file, write)) {
      filesByBucket
          .getOrDefault(bucket, List.of())
          .forEach(source -> format.read(source, read, writer::copy));
      writer.finish();
    }
  }

  public RowIds deleted() {
    return format.deleted(read);
  }
}
