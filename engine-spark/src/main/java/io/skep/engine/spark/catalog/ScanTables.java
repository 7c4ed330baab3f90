package io.skep.engine.spark.catalog;

import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchReader;
import io.skep.engine.run.PlanInputs;
import io.skep.engine.scan.BatchSource;
import io.skep.engine.scan.FileSource;
import io.skep.engine.scan.ScanFiles;
import io.skep.engine.scan.ScanSlice;
import io.skep.engine.spark.task.EncodedBatch;
import io.skep.engine.spark.task.TaskSupport;
import io.skep.hiveql.plan.Scan;
import java.util.List;
import org.apache.spark.sql.SparkSession;

/** Makes the tables of a plan's leaves, and deals their rows out among tasks. */
public record ScanTables(PlanInputs inputs, TaskSupport support, SparkSession session) {
  private static final long MIN_TASK_BYTES = 4 << 20;

  private record FilePart(ScanSlice slice) implements SourceTable.Part {
    @Override
    public BatchReader open(TaskSupport support) {
      return slice.open(support.files(), support.task());
    }
  }

  private record ConstantPart(EncodedBatch rows, List<Type> types) implements SourceTable.Part {
    @Override
    public BatchReader open(TaskSupport support) {
      return new BatchSource(rows.decode(types)).open(0);
    }
  }

  public SourceTable of(Scan scan) {
    ScanFiles files = inputs.files(scan);
    FileSource source = new FileSource(files, support.files(), support.task());
    long largest = session.sessionState().conf().filesMaxPartitionBytes();
    long evenShare = files.bytes() / session.sparkContext().defaultParallelism();
    List<SourceTable.Part> parts =
        source.slices(Math.min(largest, Math.max(MIN_TASK_BYTES, evenShare))).stream()
            .<SourceTable.Part>map(FilePart::new)
            .toList();
    return new SourceTable(
        scan.table().name().toString(), source.types(), parts, source.estimatedRows(), support);
  }

  public SourceTable of(Batch rows) {
    List<Type> types = new BatchSource(rows).types();
    SourceTable.Part part = new ConstantPart(EncodedBatch.of(rows), types);
    return new SourceTable("values", types, List.of(part), rows.size(), support);
  }
}
