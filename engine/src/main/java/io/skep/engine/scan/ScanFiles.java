package io.skep.engine.scan;

import io.skep.core.task.TaskContext;
import io.skep.engine.FragmentProfile;
import io.skep.formats.ColumnBound;
import io.skep.formats.ReadSpec;
import io.skep.formats.acid.AcidFormat;
import io.skep.hiveql.plan.Scan;
import io.skep.warehouse.fs.FileService;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * What a scan must read once its partitions are pruned.
 *
 * @param partitions the values of each; none for a table that has no partition columns
 * @param files in the order of the table's rows; none is empty
 */
public record ScanFiles(Scan scan, List<List<String>> partitions, List<ScanFile> files)
    implements Serializable {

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
}
