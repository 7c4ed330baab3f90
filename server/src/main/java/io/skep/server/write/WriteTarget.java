package io.skep.server.write;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.PartitionNames;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The table that a statement writes, as it was when the statement was compiled. */
final class WriteTarget {
  private final Table table;
  private final boolean overwrite;
  private final Catalog catalog;
  private final boolean mayHavePartitions;
  private final Map<List<String>, Storage> storages = new ConcurrentHashMap<>();

  WriteTarget(Table table, boolean overwrite, Catalog catalog) {
    this.table = table;
    this.overwrite = overwrite;
    this.catalog = catalog;
    this.mayHavePartitions =
        table.isPartitioned()
            && catalog.findTable(table.name()).isPresent()
            && catalog.partitionCount(table.name()) > 0;
  }

  Table table() {
    return table;
  }

  /** Whether new files are written alike, and below the table's directory, in every partition. */
  boolean isUniform() {
    Location top = new Location(table.storage().location());
    return !mayHavePartitions
        || catalog.partitions(table.name(), PartitionFilter.ALL).stream()
            .map(Partition::storage)
            .allMatch(
                own ->
                    top.contains(new Location(own.location()))
                        && own.withLocation(top.text()).equals(table.storage()));
  }

  boolean overwrite() {
    return overwrite;
  }

  /** Where and how a partition's new files are written. Asked again, it gives the same answer. */
  Storage storage(List<String> partition) {
    if (!table.isPartitioned()) {
      return table.storage();
    }
    return storages.computeIfAbsent(
        partition,
        values -> {
          List<Partition> found =
              mayHavePartitions
                  ? catalog.partitionsByValues(table.name(), List.of(values))
                  : List.of();
          return storage(values, found.stream().findFirst());
        });
  }

  /** The table as it is now, if the files that were written for it still suit it. */
  Table current(Catalog now) {
    return now.findTable(table.name())
        .filter(found -> found.created().equals(table.created()))
        .filter(found -> found.storage().equals(table.storage()))
        .filter(found -> found.partitionColumns().equals(table.partitionColumns()))
        .filter(found -> found.isTransactional() == table.isTransactional())
        .orElseThrow(this::changed);
  }

  /** A partition's record after the write, if its new files still suit it. */
  Partition after(List<String> values, Optional<Partition> existing) {
    Storage storage = storage(values, existing);
    if (!storage.equals(storage(values))) {
      throw changed();
    }
    return existing
        .orElseGet(() -> PartitionNames.newPartition(table, values))
        .withStorage(storage);
  }

  /** A partition takes its table's columns, and keeps its own format while it keeps its files. */
  private Storage storage(List<String> values, Optional<Partition> existing) {
    if (existing.isEmpty()) {
      return table.storage().withLocation(PartitionNames.defaultLocation(table, values).text());
    }
    Storage own = existing.get().storage();
    Storage adopted = table.storage().withLocation(own.location());
    if (overwrite) {
      return adopted;
    }
    requireReadableAs(own, values);
    boolean sameBuckets = Objects.equals(own.bucketing(), adopted.bucketing());
    return adopted.withFormat(own.format()).withBucketing(sameBuckets ? own.bucketing() : null);
  }

  /**
   * A binary SerDe's files do not name their types, so they can be read only as they were written.
   */
  private void requireReadableAs(Storage own, List<String> values) {
    List<Column> columns = table.storage().columns();
    for (int i = 0; i < Math.min(columns.size(), own.columns().size()); i++) {
      if (own.format().serde().contains("LazyBinary")
          && !columns.get(i).type().equals(own.columns().get(i).type())) {
        throw new SkepException(
            ErrorCode.INVALID_OPERATION,
            "Partition %s of %s stores column %s as %s, so rows of the new type cannot be added. Rewrite it with INSERT OVERWRITE"
                .formatted(
                    PartitionNames.of(table.partitionColumns(), values),
                    table.name(),
                    columns.get(i).name(),
                    own.columns().get(i).type()));
      }
    }
  }

  SkepException changed() {
    return new SkepException(
        ErrorCode.CONCURRENT_CHANGE,
        "Table "
            + table.name()
            + " was altered or dropped while it was being written, so nothing was written. Run the statement again");
  }
}
