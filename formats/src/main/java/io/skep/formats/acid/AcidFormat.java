package io.skep.formats.acid;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.WriteIds;
import io.skep.formats.FileWriter;
import io.skep.formats.Format;
import io.skep.formats.Formats;
import io.skep.formats.ReadSpec;
import io.skep.formats.Split;
import io.skep.formats.SplitReader;
import io.skep.formats.WriteSpec;
import io.skep.formats.acid.AcidListing.Entry;
import io.skep.formats.acid.AcidListing.Selection;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.FileNames;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads what one snapshot sees of one directory of a fully transactional table. */
public final class AcidFormat implements Format, Serializable {
  /** In a projection, this position stands for {@code ROW__ID}. */
  public static final int ROW_ID = -1;

  private static final long serialVersionUID = 1;

  /**
   * Where a file lies.
   *
   * @param range of its base or delta; write id 0 for a file from before the table's conversion
   * @param siblings the files of the same directory, which number their rows in turn
   */
  private record Origin(WriteDirectory range, List<FileEntry> siblings, boolean hasRowIds)
      implements Serializable {}

  private final WriteIds snapshot;
  private final List<FileEntry> deleteFiles;
  private final Map<Location, Origin> origins = new HashMap<>();
  private final Map<Location, Long> rowCounts = new ConcurrentHashMap<>();
  private transient @Nullable RowIds deleted;

  AcidFormat(Selection selection, WriteIds snapshot) {

    this.snapshot = snapshot;
    this.deleteFiles =
        selection.deleteDeltas().stream().flatMap(entry -> entry.dataFiles().stream()).toList();
    Origin original = new Origin(WriteDirectory.base(0), selection.originals(), false);
    selection.originals().forEach(file -> origins.put(file.location(), original));
    for (Entry entry : selection.inserts()) {
      List<FileEntry> files = entry.dataFiles();
      files.forEach(
          file ->
              origins.put(
                  file.location(), new Origin(entry.range(), files, AcidFiles.hasRowIds(file))));
    }
  }

  /** The bucket of a file, which in a table without buckets is the number of its writer. */
  static int bucket(FileEntry file) {
    return FileNames.bucket(file.location().name()).orElse(0);
  }

  @Override
  public List<Split> split(FileEntry file, ReadSpec spec) {
    return plain(spec).split(file, withoutRowId(spec));
  }

  @Override
  public SplitReader open(Split split, ReadSpec spec) {
    Origin origin = requireNonNull(origins.get(split.file().location()));
    WriteDirectory range = origin.range();
    ReadSpec data = withoutRowId(spec);
    RowIds gone = deleted(data);
    // Hive's streaming writer puts several transactions in one delta, and some may have aborted.
    Set<Long> aborted =
        range.kind() == WriteDirectory.Kind.BASE || range.first() == range.last()
            ? Set.of()
            : snapshot.aborted().stream()
                .filter(id -> range.first() <= id && id <= range.last())
                .collect(Collectors.toSet());
    int idPosition = spec.projection().indexOf(ROW_ID);
    boolean needsIds =
        idPosition >= 0 || !aborted.isEmpty() || gone.hasWriteIdIn(range.first(), range.last());
    if (origin.hasRowIds()) {
      SplitReader events =
          Formats.acidEvents().open(split, Events.reading(needsIds ? Events.ID : List.of(), data));
      return needsIds ? new LiveRows(events, gone, aborted, idPosition) : events;
    }
    if (!needsIds) {
      return plain(spec).open(split, data);
    }
    int bucketField = BucketField.of(bucket(split.file()), range.statement());
    long rowsBefore = rowsBefore(split.file(), origin, data);
    return new LiveRows(
        new NumberedRows(plain(spec).open(split, data), range.last(), bucketField, rowsBefore),
        gone,
        aborted,
        idPosition);
  }

  @Override
  public FileWriter create(Location file, WriteSpec spec) {
    throw new UnsupportedOperationException("A snapshot is only read");
  }

  @Override
  public String extension(WriteSpec spec) {
    return "";
  }

  synchronized RowIds deleted(ReadSpec spec) {
    if (deleted == null) {
      deleted = DeleteDeltas.read(deleteFiles, spec);
    }
    return deleted;
  }

  private long rowsBefore(FileEntry file, Origin origin, ReadSpec spec) {
    return origin.siblings().stream()
        .takeWhile(sibling -> !sibling.location().equals(file.location()))
        .filter(sibling -> bucket(sibling) == bucket(file))
        .mapToLong(
            sibling -> rowCounts.computeIfAbsent(sibling.location(), _ -> countRows(sibling, spec)))
        .sum();
  }

  private long countRows(FileEntry file, ReadSpec spec) {
    long[] rows = {0};
    plain(spec).read(file, spec.selecting(List.of()), batch -> rows[0] += batch.size());
    return rows[0];
  }

  private static Format plain(ReadSpec spec) {
    return Formats.of(spec.table(), spec.storage(), spec.task().code());
  }

  private static ReadSpec withoutRowId(ReadSpec spec) {
    List<Integer> projection =
        spec.projection().stream().filter(column -> column != ROW_ID).toList();
    return new ReadSpec(
        spec.table(), spec.storage(), projection, spec.bounds(), spec.files(), spec.task());
  }
}
