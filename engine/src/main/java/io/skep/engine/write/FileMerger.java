package io.skep.engine.write;

import io.skep.core.catalog.Bucketing;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.task.Parallel;
import io.skep.core.task.TaskContext;
import io.skep.formats.FileWriter;
import io.skep.formats.Format;
import io.skep.formats.Formats;
import io.skep.formats.ReadSpec;
import io.skep.formats.WriteSpec;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.FileNames;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rewrites a directory's plain files as few large ones, keeping buckets and their order. */
public final class FileMerger {
  private final WriteSpec write;
  private final ReadSpec read;
  private final Format format;

  public FileMerger(Table table, Storage storage, FileService files, TaskContext task) {
    // The files keep their partition's columns, whatever the table's have become.
    Table shape = table.withStorage(storage);
    List<Integer> columns = IntStream.range(0, storage.columns().size()).boxed().toList();
    this.write = new WriteSpec(shape, storage, files, task);
    this.read = new ReadSpec(shape, storage, columns, List.of(), files, task);
    this.format = Formats.of(shape, storage, task.code());
  }

  /** Deals files into the groups that each become one file. */
  public List<List<FileEntry>> groups(List<FileEntry> files) {
    Bucketing bucketing = write.storage().bucketing();
    if (bucketing == null) {
      return bySize(files);
    }
    // Two sorted files do not make a sorted file.
    return bucketing.sortedBy().isEmpty()
        ? List.copyOf(
            files.stream()
                .collect(
                    Collectors.groupingBy(FileMerger::bucket, TreeMap::new, Collectors.toList()))
                .values())
        : files.stream().map(List::of).toList();
  }

  /** Writes each group to a new file, which is asked for by the name that it is to have. */
  public List<StagedFile> merge(
      List<String> partition, List<List<FileEntry>> groups, Function<String, Location> newFile) {
    StagedFile[] merged = new StagedFile[groups.size()];
    String extension = format.extension(write);
    Parallel.forEach(
        IntStream.range(0, groups.size()).boxed().toList(),
        index -> {
          List<FileEntry> group = groups.get(index);
          int number = write.storage().bucketing() == null ? index : bucket(group.getFirst());
          String name = FileNames.numbered(number, extension);
          merged[index] = merge(partition, group, newFile.apply(name), name);
        });
    return List.of(merged);
  }

  private StagedFile merge(
      List<String> partition, List<FileEntry> group, Location target, String name) {
    long size;
    try (FileWriter writer = format.create(target, write)) {
      group.forEach(file -> format.read(file, read, writer));
      writer.finish();
      size = writer.estimatedSize();
    }
    FileErrors.run("write", target, () -> write.files().sync(target));
    return new StagedFile(partition, target, name, StagedFile.UNCOUNTED, size);
  }

  private List<List<FileEntry>> bySize(List<FileEntry> files) {
    long target = write.task().settings().get(WriteSettings.FILE_SIZE);
    List<List<FileEntry>> groups = new ArrayList<>();
    long size = 0;
    for (FileEntry file : files) {
      if (groups.isEmpty() || size + file.size() > target) {
        groups.add(new ArrayList<>());
        size = 0;
      }
      groups.getLast().add(file);
      size += file.size();
    }
    return groups;
  }

  private static int bucket(FileEntry file) {
    return FileNames.bucket(file.location().name()).orElse(0);
  }
}
