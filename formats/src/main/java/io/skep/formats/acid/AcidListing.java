package io.skep.formats.acid;

import io.skep.core.catalog.WriteIds;
import io.skep.formats.acid.WriteDirectory.Kind;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The directory of a transactional table or partition, as it was listed at one moment. */
public final class AcidListing {
  /** A base or a delta. What it holds is listed when that is first needed. */
  public final class Entry {
    private final Location location;
    private final WriteDirectory range;
    private @Nullable List<FileEntry> children;

    private Entry(Location location, WriteDirectory range) {
      this.location = location;
      this.range = range;
    }

    public Location location() {
      return location;
    }

    public WriteDirectory range() {
      return range;
    }

    public List<FileEntry> dataFiles() {
      return flatten(children().stream().filter(AcidFiles::isData).toList());
    }

    /** Whether it replaces others' writes without being a write itself. */
    public boolean isCompacted() {
      return range.kind() == Kind.BASE
          ? location.name().contains("_v") || holds(AcidFiles.METADATA)
          : range.first() < range.last();
    }

    private boolean isIncomplete() {
      return range.statement() == WriteDirectory.NO_STATEMENT && holds(AcidFiles.INCOMPLETE);
    }

    private boolean isSeenBy(WriteIds snapshot, long settled) {

      if (range.last() > snapshot.highWatermark()) {
        return false;
      }
      return (isCompacted() ? range.last() <= settled : snapshot.sees(range.last()))
          && !isIncomplete();
    }

    private boolean holds(String name) {
      return children().stream().anyMatch(child -> child.location().name().equals(name));
    }

    private List<FileEntry> children() {
      if (children == null) {
        children = FileErrors.call("list", location, () -> files.list(location));
      }
      return children;
    }
  }

  /**
   * What one snapshot reads.
   *
   * @param originals the files from before the table became transactional; none if there is a base
   */
  public record Selection(
      Optional<Entry> base,
      List<FileEntry> originals,
      List<Entry> deltas,
      List<Entry> deleteDeltas) {
    /** The base and the deltas, oldest first. */
    public List<Entry> inserts() {
      return Stream.concat(base.stream(), deltas.stream()).toList();
    }

    public List<Entry> allDeltas() {
      return Stream.concat(deltas.stream(), deleteDeltas.stream()).toList();
    }

    /** The highest write id up to which a base or a merged delta has replaced other directories. */
    public long highestReplacing() {
      return Stream.concat(base.stream(), allDeltas().stream())
          .map(Entry::range)
          .filter(range -> range.statement() == WriteDirectory.NO_STATEMENT)
          .mapToLong(WriteDirectory::last)
          .max()
          .orElse(0);
    }

    /** The files that hold rows, oldest first. */
    public List<FileEntry> dataFiles() {
      return Stream.concat(
              originals.stream(), inserts().stream().flatMap(entry -> entry.dataFiles().stream()))
          .toList();
    }
  }

  private final FileService files;
  private final List<Entry> entries = new ArrayList<>();
  private final List<FileEntry> others = new ArrayList<>();

  public AcidListing(FileService files, Location directory) {
    this.files = files;
    for (FileEntry child : DataFiles.children(files, directory)) {
      WriteDirectory.parse(child.location().name())
          .filter(_ -> child.directory())
          .ifPresentOrElse(
              range -> entries.add(new Entry(child.location(), range)), () -> others.add(child));
    }
    entries.sort(Comparator.comparing(Entry::range, WriteDirectory.WIDEST_FIRST));
  }

  public Selection select(WriteIds snapshot) {
    long settled = snapshot.settled();
    Optional<Entry> base =
        ofKind(Kind.BASE).filter(entry -> entry.isSeenBy(snapshot, settled)).findFirst();
    long covered = base.map(entry -> entry.range.last()).orElse(0L);
    return new Selection(
        base,
        base.isPresent() ? List.of() : flatten(others),
        deltas(Kind.DELTA, covered, snapshot),
        deltas(Kind.DELETE_DELTA, covered, snapshot));
  }

  /** Whether a snapshot sees a base that INSERT OVERWRITE, LOAD DATA or TRUNCATE wrote. */
  public boolean hasOverwrite(WriteIds snapshot) {
    return ofKind(Kind.BASE)
        .anyMatch(entry -> snapshot.sees(entry.range.last()) && !entry.isCompacted());
  }

  /** What no reader needs whose snapshot is settled at least as far as this one. */
  public List<Location> replaced(WriteIds oldest) {
    Selection needed = select(oldest);
    Set<Entry> kept = new HashSet<>(needed.inserts());
    kept.addAll(needed.deleteDeltas());
    long settled = oldest.settled();
    Stream<Location> originals =
        needed.base().isPresent() ? others.stream().map(FileEntry::location) : Stream.empty();
    return Stream.concat(
            originals,
            entries.stream()
                .filter(entry -> entry.range.last() <= settled && !kept.contains(entry))
                .map(Entry::location))
        .toList();
  }

  /** What aborted writes and interrupted compactions left. No compaction may be running. */
  public List<Location> abandoned(Set<Long> aborted) {
    return entries.stream()
        .filter(
            entry ->
                (aborted.contains(entry.range.last()) && !entry.isCompacted())
                    || entry.isIncomplete())
        .map(Entry::location)
        .toList();
  }

  /** Whether a delta of several write ids may still hold rows of this one. */
  public boolean mayMix(long writeId) {
    return entries.stream()
        .filter(entry -> entry.range.kind() != Kind.BASE && entry.isCompacted())
        .anyMatch(entry -> entry.range.first() <= writeId && writeId <= entry.range.last());
  }

  private List<Entry> deltas(Kind kind, long coveredByBase, WriteIds snapshot) {
    List<Entry> chosen = new ArrayList<>();
    long settled = snapshot.settled();
    long covered = coveredByBase;
    for (Entry entry : ofKind(kind).toList()) {
      boolean sibling =
          !chosen.isEmpty()
              && chosen.getLast().range.statement() != WriteDirectory.NO_STATEMENT
              && entry.range.last() == covered;
      if ((entry.range.last() > covered || sibling) && entry.isSeenBy(snapshot, settled)) {
        chosen.add(entry);
        covered = entry.range.last();
      }
    }
    return chosen;
  }

  private Stream<Entry> ofKind(Kind kind) {
    return entries.stream().filter(entry -> entry.range.kind() == kind);
  }

  private List<FileEntry> flatten(List<FileEntry> found) {
    return found.stream()
        .flatMap(
            entry ->
                entry.directory()
                    ? DataFiles.list(files, entry.location()).stream()
                    : Stream.of(entry))
        .toList();
  }
}
