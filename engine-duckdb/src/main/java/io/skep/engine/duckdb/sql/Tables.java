package io.skep.engine.duckdb.sql;

import io.skep.engine.scan.RowSource;
import io.skep.engine.scan.ScanFile;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.Scan;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where the leaves of a plan get their rows. */
public interface Tables {
  /** How to read a table: some files with DuckDB's own reader, and the rest in Java. */
  record Reading(List<ParquetFiles> parquet, Optional<RowSource> rest) {}

  /**
   * Files that one call of DuckDB's Parquet reader reads exactly.
   *
   * @param names the files' name for each data column that the scan reads and they have, by the
   *     column's position in the table
   * @param valuesInPaths whether the reader can take the partitions' values from the files' paths
   */
  record ParquetFiles(
      List<ScanFile> files, Map<Integer, String> names, long rows, boolean valuesInPaths) {}

  Reading read(Scan scan);

  RowSource spool(int fragmentId);

  /** The rows of this very projection, if Java computes them as it reads. */
  default Optional<RowSource> computed(PlanNode.Project project) {
    return Optional.empty();
  }
}
