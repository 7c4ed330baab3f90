package io.skep.metastore.store;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.warehouse.layout.PartitionNames;
import java.util.List;

/** A table with the number that its other rows know it by. No number is ever used again. */
record StoredTable(long id, Table table, long partitionCount) {
  TableName name() {
    return table.name();
  }

  /** Hive's name for the partition with these values, such as {@code day=1/hour=2}. */
  String partitionName(List<String> values) {
    List<Column> columns = table.partitionColumns();
    if (values.size() != columns.size() || columns.isEmpty()) {
      throw Refusals.invalid(
          "%s has %d partition columns, so %s is not one of its partitions"
              .formatted(name(), columns.size(), values));
    }
    if (values.contains("")) {
      throw Refusals.invalid("A partition value of " + name() + " is empty: " + values);
    }
    return PartitionNames.of(columns, values);
  }

  static List<String> partitionValues(String partitionName) {
    return List.copyOf(PartitionNames.parse(partitionName).orElseThrow().values());
  }
}
