package io.skep.engine.scan;

import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.Batch;
import io.skep.engine.Engine;
import io.skep.engine.Execution;
import io.skep.engine.FragmentProfile;
import io.skep.formats.ColumnBound;
import io.skep.formats.Formats;
import io.skep.formats.ReadSpec;
import io.skep.formats.acid.AcidFormat;
import io.skep.formats.acid.TableFiles;
import io.skep.hiveql.plan.Scan;
import io.skep.warehouse.fs.FileService;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a scan must read once its partitions are pruned.
 *
 * @param partitions the values of each; none for a table that has no partition columns
 * @param files in the order of the table's rows; none is empty
 */
public record ScanFiles(Scan scan, List<List<String>> partitions, List<ScanFile> files)
    implements Serializable {

  /** Prunes the scan's partitions and lists their files. Nothing is cached. */
  public static ScanFiles list(Scan scan, Execution execution, Engine evaluator) {
    Table table = scan.table();
    // A table of a format that Skep does not know is refused even when it has no files.
    Formats.of(table, table.storage(), execution.task().code());
    if (!table.isPartitioned()) {
      return new ScanFiles(scan, List.of(), list(table, table.storage(), List.of(), execution));
    }
    PartitionPruner pruner = new PartitionPruner(scan, execution, evaluator);
    List<Partition> partitions = pruner.partitions();
    List<List<String>> texts = partitions.stream().map(Partition::values).toList();
    Batch values = pruner.typed(texts);
    List<ScanFile> files = new ArrayList<>();
    for (int i = 0; i < partitions.size(); i++) {
      files.addAll(list(table, partitions.get(i).storage(), values.row(i), execution));
    }
    return new ScanFiles(scan, texts, files);
  }

  public long bytes() {
    return files.stream().mapToLong(file -> file.entry().size()).sum();
  }

  /** What the scan read, given how many rows that was. */
  public FragmentProfile.ScanProfile profile(OptionalLong rows) {
    return new FragmentProfile.ScanProfile(scan, partitions.size(), files.size(), bytes(), rows);
  }

  /** The same scan over some of the files. */
  public ScanFiles only(List<ScanFile> some) {
    return new ScanFiles(scan, partitions, some);
  }

  /** Gives the spec with which to read each file. */
  public Function<ScanFile, ReadSpec> specs(FileService service, TaskContext task) {
    List<Integer> projection = new ArrayList<>();
    for (Scan.ScanColumn column : scan.columns()) {
      if (column.source() instanceof Scan.DataColumn data && !projection.contains(data.index())) {
        projection.add(data.index());
      } else if (column.source() == Scan.VirtualColumn.ROW_ID) {
        projection.add(AcidFormat.ROW_ID);
      }
    }
    List<ColumnBound> bounds = ColumnBounds.of(scan);
    return file -> new ReadSpec(scan.table(), file.storage(), projection, bounds, service, task);
  }

  private static List<ScanFile> list(
      Table table, Storage storage, List<@Nullable Object> partitionValues, Execution execution) {
    execution.task().cancellation().check();
    TableFiles found = TableFiles.list(table, storage, execution.snapshots(), execution.files());
    return found.files().stream()
        .filter(entry -> entry.size() > 0)
        .map(entry -> new ScanFile(entry, storage, partitionValues, found.acid()))
        .toList();
  }
}
