package io.skep.server.transaction;

import io.skep.core.catalog.Table;
import io.skep.core.catalog.WriteIds;
import io.skep.core.task.Parallel;
import io.skep.engine.write.FileMerger;
import io.skep.formats.WriteSpec;
import io.skep.formats.acid.AcidFiles;
import io.skep.formats.acid.AcidListing;
import io.skep.formats.acid.AcidListing.Entry;
import io.skep.formats.acid.AcidListing.Selection;
import io.skep.formats.acid.EventMerger;
import io.skep.formats.acid.EventWriter;
import io.skep.formats.acid.RowIds;
import io.skep.formats.acid.WriteDirectory;
import io.skep.formats.acid.WriteDirectory.Kind;
import io.skep.server.write.StagingAreas;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.FileNames;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/**
 * One compaction of one partition. It only adds directories, each of which appears whole and holds
 * the same rows as those that it replaces, so it needs no commit and no reader waits for it.
 */
final class PartitionCompaction {
  private final AcidPartition partition;
  private final Table table;
  private final AcidListing listing;
  private final Selection selection;
  private final WriteIds snapshot;
  private final Duty duty;
  private final FileService files;

  PartitionCompaction(Duty duty, AcidPartition partition) {
    this.duty = duty;
    this.files = duty.files();
    this.partition = partition;
    this.table = partition.table();
    this.snapshot = duty.settled();
    this.listing = partition.list(files);
    this.selection = listing.select(snapshot);
  }

  void run(boolean major) {
    listing.abandoned(Set.of()).forEach(duty::delete);
    List<WriteDirectory> deltas = selection.allDeltas().stream().map(Entry::range).toList();
    long first = deltas.stream().mapToLong(WriteDirectory::first).min().orElse(0);
    long last = deltas.stream().mapToLong(WriteDirectory::last).max().orElse(0);
    if (major && !deltas.isEmpty()) {
      writeRows(WriteDirectory.base(last), selection);
    } else if (!major && first < last) {
      if (!selection.deltas().isEmpty()) {
        Selection unbased =
            new Selection(
                Optional.empty(), List.of(), selection.deltas(), selection.deleteDeltas());
        writeRows(
            new WriteDirectory(Kind.DELTA, first, last, WriteDirectory.NO_STATEMENT), unbased);
      }
      if (!selection.deleteDeltas().isEmpty()) {
        writeDeletes(
            new WriteDirectory(Kind.DELETE_DELTA, first, last, WriteDirectory.NO_STATEMENT));
      }
    }
  }

  private void writeRows(WriteDirectory range, Selection source) {
    if (table.isInsertOnly()) {
      publish(range, directory -> mergePlainFiles(source.dataFiles(), directory));
      return;
    }
    EventMerger merger = new EventMerger(source, snapshot, spec());
    publish(
        range,
        directory ->
            Parallel.forEach(
                merger.buckets(),
                bucket -> merger.writeRows(bucket, directory.child(AcidFiles.bucketName(bucket)))));
  }

  private void writeDeletes(WriteDirectory range) {
    // Other engines check each event's write id, so it must be one that has committed.
    long writeId =
        LongStream.iterate(range.last(), id -> id - 1)
            .filter(snapshot::sees)
            .findFirst()
            .orElseThrow();
    publish(
        range,
        directory -> {
          RowIds deleted = new EventMerger(selection, snapshot, spec()).deleted();
          deleted
              .buckets()
              .forEach(
                  bucket ->
                      EventWriter.deletes(
                          directory.child(AcidFiles.bucketName(bucket)),
                          spec(),
                          writeId,
                          deleted,
                          bucket));
        });
  }

  private void mergePlainFiles(List<FileEntry> sources, Location directory) {
    FileMerger merger = new FileMerger(table, partition.storage(), files, duty.task());
    FileNames.Unique names = new FileNames.Unique(List.of());
    merger.merge(List.of(), merger.groups(sources), name -> directory.child(names.take(name)));
  }

  private void publish(WriteDirectory range, Consumer<Location> fill) {
    Location target = partition.directory(files).child(range.name());
    boolean done = selection.allDeltas().stream().anyMatch(entry -> entry.range().equals(range));
    if (done) {
      return;
    }
    try (StagingAreas staging = new StagingAreas(duty.warehouse())) {
      Location staged = staging.newFile(table, partition.storage(), "");
      fill.accept(staged);
      AcidFiles.describe(files, staged, range.kind() == Kind.BASE);
      List<FileEntry> contents = files.list(staged);
      for (FileEntry file : contents) {
        files.sync(file.location());
      }
      files.sync(staged);
      move(staged, contents, target);
      files.sync(partition.directory(files));
    } catch (IOException e) {
      throw FileErrors.cannot("write", target, e);
    }
  }

  private void move(Location staged, List<FileEntry> contents, Location target) throws IOException {
    duty.fence().run();
    if (files.movesAtomically(staged)) {
      files.move(staged, target);
      return;
    }
    Location marker = target.child(AcidFiles.INCOMPLETE);
    files.create(marker).close();
    for (FileEntry file : contents) {
      duty.fence().run();
      files.move(file.location(), target.child(file.location().name()));
    }
    duty.fence().run();
    files.delete(marker);
  }

  private WriteSpec spec() {
    return new WriteSpec(table, partition.storage(), files, duty.task());
  }
}
