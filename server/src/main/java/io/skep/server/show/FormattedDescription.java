package io.skep.server.show;

import io.skep.core.catalog.Bucketing;
import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Skew;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What DESCRIBE FORMATTED shows after the columns. */
final class FormattedDescription {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss zzz yyyy", Locale.US);

  private final Table table;
  private final Catalog catalog;
  private final Listing listing;

  FormattedDescription(Table table, Catalog catalog, Listing listing) {
    this.table = table;
    this.catalog = catalog;
    this.listing = listing;
  }

  void add(@Nullable Partition partition) {
    if (partition == null) {
      addTable();
    } else {
      addPartition(partition);
    }
    addStorage(partition == null ? table.storage() : partition.storage());
    if (table.view() != null) {
      listing.addSection("View Information");
      addQuery("Original Query:", table.view().original());
      addQuery("Expanded Query:", table.view().expanded());
    }
    addConstraints(catalog.constraints(table.name()));
  }

  /** A table's properties, with its count of partitions. */
  static Map<String, String> properties(Table table, Catalog catalog) {
    Map<String, String> properties = new TreeMap<>(table.properties());
    if (table.isPartitioned()) {
      properties.put("numPartitions", Long.toString(catalog.partitionCount(table.name())));
    }
    return properties;
  }

  /** Bucket and sort columns as Hive lists them. */
  static String bucketColumns(Storage storage) {
    return storage.bucketing() == null ? "[]" : storage.bucketing().columns().toString();
  }

  static String sortColumns(Storage storage) {
    List<Bucketing.SortColumn> keys =
        storage.bucketing() == null ? List.of() : storage.bucketing().sortedBy();
    return keys.stream()
        .map(key -> "Order(col:%s, order:%d)".formatted(key.name(), key.ascending() ? 1 : 0))
        .toList()
        .toString();
  }

  static int bucketCount(Storage storage) {
    return storage.bucketing() == null ? -1 : storage.bucketing().count();
  }

  private void addTable() {
    listing.addSection("Detailed Table Information");
    listing.addPadded("Database:", table.name().database());
    listing.addPadded("OwnerType:", table.ownedBy().kind().name());
    listing.addPadded("Owner:", table.owner());
    addTimes(table.created());
    listing.addPadded("Retention:", "0");
    addLocation(table.storage());
    listing.addPadded("Table Type:", table.kind().name());
    addProperties("Table Parameters:", properties(table, catalog));
  }

  private void addPartition(Partition partition) {
    listing.addSection("Detailed Partition Information");
    listing.addPadded("Partition Value:", partition.values().toString());
    listing.addPadded("Database:", table.name().database());
    listing.addPadded("Table:", table.name().table());
    addTimes(partition.created());
    addLocation(partition.storage());
    addProperties("Partition Parameters:", partition.properties());
  }

  private void addTimes(Instant created) {
    listing.addPadded("CreateTime:", TIME.format(created.atZone(ZoneId.systemDefault())));
    listing.addPadded("LastAccessTime:", "UNKNOWN");
  }

  private void addLocation(Storage storage) {
    if (!storage.location().isEmpty()) {
      listing.addPadded("Location:", storage.location());
    }
  }

  private void addStorage(Storage storage) {
    StorageFormat format = storage.format();
    listing.addSection("Storage Information");
    listing.addPadded("SerDe Library:", format.serde().isEmpty() ? "null" : format.serde());
    listing.addPadded("InputFormat:", format.inputFormat());
    listing.addPadded("OutputFormat:", format.outputFormat());
    listing.addPadded("Compressed:", "No");
    listing.addPadded("Num Buckets:", Integer.toString(bucketCount(storage)));
    listing.addPadded("Bucket Columns:", bucketColumns(storage));
    listing.addPadded("Sort Columns:", sortColumns(storage));
    Skew skew = storage.skew();
    if (skew != null) {
      if (skew.asDirectories()) {
        listing.addPadded("Stored As SubDirectories:", "Yes");
      }
      listing.addPadded("Skewed Columns:", skew.columns().toString());
      listing.addPadded("Skewed Values:", skew.values().toString());
    }
    addProperties("Storage Desc Params:", format.serdeProperties());
  }

  private void addProperties(String heading, Map<String, String> properties) {
    if (!properties.isEmpty()) {
      listing.add(heading);
      new TreeMap<>(properties)
          .forEach(
              (key, value) ->
                  listing.add("", Listing.pad(key), Listing.pad(Listing.escape(value))));
    }
  }

  private void addQuery(String label, String query) {
    List<String> lines = query.lines().toList();
    listing.addPadded(label, lines.isEmpty() ? "" : lines.getFirst());
    lines.stream().skip(1).forEach(line -> listing.add("", Listing.pad(""), Listing.pad(line)));
  }

  private void addConstraints(List<Constraint> constraints) {
    if (!constraints.isEmpty()) {
      listing.addSection("Constraints");
    }
    ConstraintDescription.byKind(constraints)
        .forEach(
            (kind, group) -> {
              listing.addSection(ConstraintDescription.heading(kind));
              listing.addPadded("Table:", table.name().toString());
              for (Constraint constraint : group) {
                listing.addPadded("Constraint Name:", constraint.name());
                for (Map<String, String> fields : ConstraintDescription.fields(constraint)) {
                  if (fields.size() == 1) {
                    fields.forEach((label, value) -> listing.addPadded(label + ":", value));
                  } else {
                    listing.addPadded(
                        fields.entrySet().stream()
                            .map(field -> field.getKey() + ":" + field.getValue())
                            .toArray(String[]::new));
                  }
                }
                if (kind != Constraint.Kind.PRIMARY_KEY) {
                  listing.add("");
                }
              }
            });
  }
}
