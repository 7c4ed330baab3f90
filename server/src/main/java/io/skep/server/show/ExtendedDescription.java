package io.skep.server.show;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Skew;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What DESCRIBE EXTENDED shows after the columns: the metastore's record, as Thrift prints it. */
final class ExtendedDescription {
  private ExtendedDescription() {}

  static void add(Table table, @Nullable Partition partition, Catalog catalog, Listing listing) {
    listing.add("");
    if (partition == null) {
      listing.add("Detailed Table Information", Listing.oneLine(table(table, catalog)), "");
    } else {
      listing.add(
          "Detailed Partition Information", Listing.oneLine(partition(table, partition)), "");
    }
    List<String> lines = new ArrayList<>();
    ConstraintDescription.byKind(catalog.constraints(table.name()))
        .forEach(
            (kind, group) ->
                lines.add(
                    group.stream()
                        .map(ExtendedDescription::constraint)
                        .collect(
                            Collectors.joining(
                                ", ",
                                ConstraintDescription.heading(kind)
                                    + " for "
                                    + table.name()
                                    + ":[ ",
                                "]"))));
    if (!lines.isEmpty()) {
      listing.add("Constraints", lines.removeFirst());
      lines.forEach(listing::add);
    }
  }

  private static String constraint(Constraint constraint) {
    StringJoiner text =
        new StringJoiner(", ", "{", "}").add("Constraint Name: " + constraint.name());
    for (Map<String, String> fields : ConstraintDescription.fields(constraint)) {
      String facts =
          fields.entrySet().stream()
              .map(field -> field.getKey() + ": " + field.getValue())
              .collect(Collectors.joining(", "));
      text.add(fields.size() == 1 ? facts : "(" + facts + ")");
    }
    return text.toString();
  }

  private static String table(Table table, Catalog catalog) {
    return ("Table(tableName:%s, dbName:%s, owner:%s, createTime:%d, lastAccessTime:0, retention:0, sd:%s, partitionKeys:%s,"
            + " parameters:%s, viewOriginalText:%s, viewExpandedText:%s, tableType:%s, rewriteEnabled:false, catName:hive, ownerType:USER)")
        .formatted(
            table.name().table(),
            table.name().database(),
            table.owner(),
            table.created().getEpochSecond(),
            storage(table.storage()),
            columns(table.partitionColumns()),
            FormattedDescription.properties(table, catalog),
            table.view() == null ? null : table.view().original(),
            table.view() == null ? null : table.view().expanded(),
            table.kind());
  }

  private static String partition(Table table, Partition partition) {
    return "Partition(values:%s, dbName:%s, tableName:%s, createTime:%d, lastAccessTime:0, sd:%s, parameters:%s, catName:hive)"
        .formatted(
            partition.values(),
            table.name().database(),
            table.name().table(),
            partition.created().getEpochSecond(),
            storage(partition.storage()),
            partition.properties());
  }

  private static String storage(Storage storage) {
    StorageFormat format = storage.format();
    Skew skew = Objects.requireNonNullElse(storage.skew(), new Skew(List.of(), List.of(), false));
    return ("StorageDescriptor(cols:%s, location:%s, inputFormat:%s, outputFormat:%s, compressed:false, numBuckets:%d,"
            + " serdeInfo:SerDeInfo(name:null, serializationLib:%s, parameters:%s), bucketCols:%s, sortCols:%s, parameters:{},"
            + " skewedInfo:SkewedInfo(skewedColNames:%s, skewedColValues:%s, skewedColValueLocationMaps:{}), storedAsSubDirectories:%s)")
        .formatted(
            columns(storage.columns()),
            storage.location().isEmpty() ? null : storage.location(),
            format.inputFormat(),
            format.outputFormat(),
            FormattedDescription.bucketCount(storage),
            format.serde().isEmpty() ? null : format.serde(),
            format.serdeProperties(),
            FormattedDescription.bucketColumns(storage),
            FormattedDescription.sortColumns(storage),
            skew.columns(),
            skew.values(),
            skew.asDirectories());
  }

  private static List<String> columns(List<Column> columns) {
    return columns.stream()
        .map(
            column ->
                "FieldSchema(name:%s, type:%s, comment:%s)"
                    .formatted(column.name(), column.type(), column.comment()))
        .toList();
  }
}
