package io.skep.engine.duckdb;

import io.skep.core.catalog.Column;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.engine.scan.ScanFile;
import io.skep.hiveql.plan.Scan;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells whether DuckDB would read the right partition values from files' paths. It is worth
 * knowing: only then can a join skip the partitions that its other side does not match.
 */
final class PartitionPaths {
  private static final Pattern PLAIN_NAME = Pattern.compile("[a-z0-9_]+");
  private static final Pattern PLAIN_VALUE = Pattern.compile("[\\w.-]+");
  private static final String NULL_VALUE = "__HIVE_DEFAULT_PARTITION__";

  private PartitionPaths() {}

  static boolean tellValues(Scan scan, List<ScanFile> files, Set<String> columnsInFiles) {
    List<Column> columns = scan.table().partitionColumns();
    return scan.columns().stream().anyMatch(each -> each.source() instanceof Scan.PartitionColumn)
        && columns.stream()
            .allMatch(column -> isPlain(column) && !columnsInFiles.contains(column.name()))
        && files.stream().allMatch(file -> hasOnlyItsValues(file, columns));
  }

  private static boolean isPlain(Column column) {
    Type type = column.type();
    return (type.isIntegral() || type == Primitive.STRING || type == Primitive.DATE)
        && PLAIN_NAME.matcher(column.name()).matches()
        && !ReaderChoice.RESERVED_NAMES.contains(column.name());
  }

  private static boolean hasOnlyItsValues(ScanFile file, List<Column> columns) {
    StringBuilder expected = new StringBuilder("/");
    for (int i = 0; i < columns.size(); i++) {
      Object value = file.partitionValues().get(i);
      String text = Objects.toString(value, NULL_VALUE);
      boolean readAsNull = text.equals(NULL_VALUE) || text.equalsIgnoreCase("null");
      if (!PLAIN_VALUE.matcher(text).matches() || readAsNull != (value == null)) {
        return false;
      }
      expected.append(columns.get(i).name()).append('=').append(text).append('/');
    }
    String path = file.entry().location().text();
    return path.contains(expected) && path.chars().filter(c -> c == '=').count() == columns.size();
  }
}
