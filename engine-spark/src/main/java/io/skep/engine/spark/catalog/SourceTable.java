package io.skep.engine.spark.catalog;

import static java.util.Objects.requireNonNull;

import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchReader;
import io.skep.engine.spark.data.SparkTypes;
import io.skep.engine.spark.data.VectorView;
import io.skep.engine.spark.task.TaskSupport;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.connector.read.Statistics;
import org.apache.spark.sql.connector.read.SupportsReportStatistics;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.apache.spark.sql.vectorized.ColumnarBatch;
import org.jspecify.annotations.Nullable;

/** Rows that Skep's own code reads, as a table of Spark's. Two are equal only if they are one. */
public final class SourceTable implements SupportsRead, SupportsReportStatistics {

  /** What one task reads. */
  @FunctionalInterface
  public interface Part extends InputPartition {
    BatchReader open(TaskSupport support);
  }

  private record Size(OptionalLong sizeInBytes, OptionalLong numRows) implements Statistics {}

  private record Parts(
      InputPartition[] planInputPartitions, PartitionReaderFactory createReaderFactory)
      implements org.apache.spark.sql.connector.read.Batch {}

  private final String name;
  private final List<Type> types;
  private final Parts parts;
  private final long rows;

  SourceTable(String name, List<Type> types, List<Part> parts, long rows, TaskSupport support) {
    this.name = name;
    this.types = types;
    this.parts = new Parts(parts.toArray(InputPartition[]::new), new Readers(support));
    this.rows = rows;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  @SuppressWarnings("deprecation") // Its replacement is derived from it.
  public StructType schema() {
    return readSchema();
  }

  @Override
  public StructType readSchema() {
    return SparkTypes.struct(types);
  }

  @Override
  public Set<TableCapability> capabilities() {
    return Set.of(TableCapability.BATCH_READ);
  }

  @Override
  public ScanBuilder newScanBuilder(CaseInsensitiveStringMap options) {
    return () -> this;
  }

  @Override
  public org.apache.spark.sql.connector.read.Batch toBatch() {
    return parts;
  }

  @Override
  public ColumnarSupportMode columnarSupportMode() {
    return ColumnarSupportMode.SUPPORTED;
  }

  @Override
  public Statistics estimateStatistics() {
    long bytes = rows * Math.max(1, readSchema().defaultSize());
    return new Size(OptionalLong.of(bytes), OptionalLong.empty());
  }

  private record Readers(TaskSupport support) implements PartitionReaderFactory {
    @Override
    public boolean supportColumnarReads(InputPartition partition) {
      return true;
    }

    @Override
    public PartitionReader<InternalRow> createReader(InputPartition partition) {
      throw new UnsupportedOperationException("Rows are read as columns");
    }

    @Override
    public PartitionReader<ColumnarBatch> createColumnarReader(InputPartition partition) {
      BatchReader reader = ((Part) partition).open(support);
      return new PartitionReader<>() {
        private @Nullable Batch batch;

        @Override
        public boolean next() {
          batch = reader.next();
          return batch != null;
        }

        @Override
        public ColumnarBatch get() {
          return VectorView.of(requireNonNull(batch));
        }

        @Override
        public void close() {
          reader.close();
        }
      };
    }
  }
}
