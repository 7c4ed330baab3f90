package io.skep.server.transaction;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.formats.acid.AcidListing;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.PartitionNames;
import java.util.List;
import java.util.Optional;

/**
 * A partition of a transactional table, or the whole of a table that has none.
 *
 * @param name empty for a whole table
 */
record AcidPartition(Table table, String name, Storage storage) {
  static List<AcidPartition> all(Catalog catalog, Table table) {
    if (!table.isPartitioned()) {
      return List.of(new AcidPartition(table, "", table.storage()));
    }
    return catalog.partitions(table.name(), PartitionFilter.ALL).stream()
        .map(
            partition ->
                new AcidPartition(
                    table,
                    PartitionNames.of(table.partitionColumns(), partition.values()),
                    partition.storage()))
        .toList();
  }

  /** Nothing if the table or the partition has been dropped. */
  static Optional<AcidPartition> find(Catalog catalog, TableName tableName, String name) {
    Optional<Table> found = catalog.findTable(tableName).filter(Table::isTransactional);
    if (name.isEmpty()) {
      return found
          .filter(table -> !table.isPartitioned())
          .map(table -> new AcidPartition(table, name, table.storage()));
    }
    List<String> values = List.copyOf(PartitionNames.parse(name).orElseThrow().values());
    return found
        .filter(table -> table.partitionColumns().size() == values.size())
        .flatMap(
            table ->
                catalog.partitionsByValues(tableName, List.of(values)).stream()
                    .findFirst()
                    .map(partition -> new AcidPartition(table, name, partition.storage())));
  }

  Location directory(FileService files) {
    return files.resolve(storage.location());
  }

  AcidListing list(FileService files) {
    return new AcidListing(files, directory(files));
  }
}
