package io.skep.server.catalog;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.metastore.filter.PartitionMatcher;
import io.skep.warehouse.layout.PartitionNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All that the catalog knows of one temporary table. A change gives a new one. */
record TemporaryTable(
    Table table,
    Map<List<String>, Partition> partitionsByValues,
    List<Constraint> constraints,
    Map<List<String>, List<ColumnStatistics>> statisticsByPartition) {

  static TemporaryTable of(Table table) {
    return new TemporaryTable(table, Map.of(), List.of(), Map.of());
  }

  List<Partition> partitions(PartitionFilter filter) {
    Predicate<List<String>> matcher = PartitionMatcher.of(filter, table.partitionColumns());
    return partitionsByValues.values().stream()
        .filter(partition -> matcher.test(partition.values()))
        .sorted(Comparator.comparing(this::name, PartitionMatcher.TEXT_ORDER))
        .toList();
  }

  List<Partition> partitions(List<List<String>> values) {
    return values.stream()
        .distinct()
        .flatMap(key -> Stream.ofNullable(partitionsByValues.get(key)))
        .toList();
  }

  long partitionCount() {
    return partitionsByValues.size();
  }

  List<ColumnStatistics> statistics(List<String> partitionValues) {
    return statisticsByPartition.getOrDefault(partitionValues, List.of());
  }

  TemporaryTable after(CatalogChange change) {
    Table newTable = table;
    Map<List<String>, Partition> partitions = new HashMap<>(partitionsByValues);
    List<Constraint> newConstraints = new ArrayList<>(constraints);
    Map<List<String>, List<ColumnStatistics>> statistics = new HashMap<>(statisticsByPartition);
    switch (change) {
      case CatalogChange.AlterTable alter -> {
        newTable = alter.table();
        if (!newTable.allColumns().equals(table.allColumns())) {
          statistics.clear();
        }
      }
      case CatalogChange.AddPartitions add -> {
        for (Partition partition : add.partitions()) {
          if (partitions.putIfAbsent(partition.values(), partition) != null && !add.ifNotExists()) {
            throw new SkepException(
                ErrorCode.ALREADY_EXISTS, "Partition " + name(partition) + " already exists");
          }
        }
      }
      case CatalogChange.AlterPartitions alter ->
          alter
              .partitions()
              .forEach(partition -> partitions.replace(partition.values(), partition));
      case CatalogChange.DropPartitions drop -> {
        drop.values().forEach(partitions::remove);
        drop.values().forEach(statistics::remove);
      }
      case CatalogChange.AddConstraints add -> newConstraints.addAll(add.constraints());
      case CatalogChange.DropConstraint drop -> {
        if (!newConstraints.removeIf(
            constraint -> constraint.name().equalsIgnoreCase(drop.name()))) {
          throw new SkepException(
              ErrorCode.INVALID_OPERATION, table.name() + " has no constraint " + drop.name());
        }
      }
      case CatalogChange.SetColumnStatistics set -> {
        List<String> columns = set.statistics().stream().map(ColumnStatistics::column).toList();
        statistics.put(
            set.partitionValues(),
            Stream.concat(without(set.partitionValues(), columns), set.statistics().stream())
                .toList());
      }
      case CatalogChange.DropColumnStatistics drop ->
          statistics.put(
              drop.partitionValues(),
              drop.columns().isEmpty()
                  ? List.of()
                  : without(drop.partitionValues(), drop.columns()).toList());
      default -> throw new IllegalArgumentException("Not a change to a table: " + change);
    }
    return new TemporaryTable(newTable, partitions, List.copyOf(newConstraints), statistics);
  }

  private Stream<ColumnStatistics> without(List<String> partitionValues, List<String> columns) {
    return statistics(partitionValues).stream().filter(known -> !columns.contains(known.column()));
  }

  private String name(Partition partition) {
    return PartitionNames.of(table.partitionColumns(), partition.values());
  }
}
