package io.skep.metastore.hive;

import com.google.gson.reflect.TypeToken;
import io.skep.core.catalog.Bucketing;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Skew;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.type.Type;
import io.skep.metastore.json.Json;
import io.skep.thrift.metastore.FieldSchema;
import io.skep.thrift.metastore.HmsOrder;
import io.skep.thrift.metastore.SerDeInfo;
import io.skep.thrift.metastore.SkewedInfo;
import io.skep.thrift.metastore.StorageDescriptor;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Converts storage descriptors. A table's partitions mostly share their columns, so one instance
 * serves one call and remembers the columns that it converted last.
 */
public final class StorageStructs {
  private static final String PARAMETER = "parameter.";
  private static final String COMPRESSED = "compressed";
  private static final String BUCKETS = "numBuckets";
  private static final String SERDE_NAME = "serdeName";
  private static final String SERDE_DESCRIPTION = "serdeDescription";
  private static final String SKEWED_LOCATIONS = "skewedLocations";
  private static final TypeToken<Map<List<String>, String>> LOCATIONS = new TypeToken<>() {};

  private List<Column> lastColumns = List.of();
  private List<FieldSchema> lastFields = List.of();

  public static List<Column> columns(@Nullable List<FieldSchema> fields) {
    return Fields.list(fields).stream()
        .map(
            field ->
                new Column(
                    Fields.required(field.getName(), "A column's name").toLowerCase(Locale.ROOT),
                    Type.parse(Fields.required(field.getType(), "A column's type")),
                    field.getComment()))
        .toList();
  }

  public static List<FieldSchema> fields(List<Column> columns) {
    return columns.stream()
        .map(
            column ->
                new FieldSchema()
                    .setName(column.name())
                    .setType(column.type().toString())
                    .setComment(column.comment()))
        .toList();
  }

  /** The location is given apart, as it has been qualified or filled in. */
  public Storage toStorage(StorageDescriptor descriptor, String location) {
    List<FieldSchema> fields = Fields.list(descriptor.getCols());
    if (!fields.equals(lastFields)) {
      lastColumns = List.copyOf(columns(fields));
      lastFields = fields;
    }
    SerDeInfo serde = Objects.requireNonNullElseGet(descriptor.getSerdeInfo(), SerDeInfo::new);
    StorageFormat format =
        new StorageFormat(
            Fields.text(serde.getSerializationLib()),
            Fields.text(descriptor.getInputFormat()),
            Fields.text(descriptor.getOutputFormat()),
            Fields.map(serde.getParameters()));
    return new Storage(
        lastColumns,
        location,
        format,
        bucketing(descriptor),
        skew(descriptor),
        attributes(descriptor, serde));
  }

  public StorageDescriptor toStruct(Storage storage) {
    if (!storage.columns().equals(lastColumns)) {
      lastColumns = storage.columns();
      lastFields = fields(lastColumns);
    }
    Map<String, String> attributes = storage.attributes();
    Map<String, String> parameters = new HashMap<>();
    attributes.forEach(
        (key, value) -> {
          if (key.startsWith(PARAMETER)) {
            parameters.put(key.substring(PARAMETER.length()), value);
          }
        });
    StorageFormat format = storage.format();
    Bucketing bucketing =
        Objects.requireNonNullElseGet(
            storage.bucketing(),
            () ->
                new Bucketing(
                    List.of(),
                    Integer.parseInt(attributes.getOrDefault(BUCKETS, "-1")),
                    List.of()));
    Skew skew =
        Objects.requireNonNullElseGet(storage.skew(), () -> new Skew(List.of(), List.of(), false));
    String skewedLocations = attributes.get(SKEWED_LOCATIONS);
    return new StorageDescriptor()
        .setCols(lastFields)
        .setLocation(Fields.orAbsent(storage.location()))
        .setInputFormat(Fields.orAbsent(format.inputFormat()))
        .setOutputFormat(Fields.orAbsent(format.outputFormat()))
        .setCompressed(attributes.containsKey(COMPRESSED))
        .setSerdeInfo(
            new SerDeInfo()
                .setName(attributes.get(SERDE_NAME))
                .setDescription(attributes.get(SERDE_DESCRIPTION))
                .setSerializationLib(Fields.orAbsent(format.serde()))
                .setParameters(format.serdeProperties()))
        .setNumBuckets(bucketing.count())
        .setBucketCols(bucketing.columns())
        .setSortCols(
            bucketing.sortedBy().stream()
                .map(key -> new HmsOrder(key.name(), key.ascending() ? 1 : 0))
                .toList())
        .setParameters(parameters)
        .setSkewedInfo(
            new SkewedInfo(
                skew.columns(),
                skew.values(),
                skewedLocations == null ? Map.of() : Json.read(skewedLocations, LOCATIONS)))
        .setStoredAsSubDirectories(skew.asDirectories());
  }

  private static @Nullable Bucketing bucketing(StorageDescriptor descriptor) {
    List<String> columns = Fields.list(descriptor.getBucketCols());
    if (columns.isEmpty() || descriptor.getNumBuckets() <= 0) {
      return null;
    }
    return new Bucketing(
        columns.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList(),
        descriptor.getNumBuckets(),
        Fields.list(descriptor.getSortCols()).stream()
            .map(
                order ->
                    new Bucketing.SortColumn(
                        Fields.text(order.getCol()).toLowerCase(Locale.ROOT),
                        order.getOrder() == 1))
            .toList());
  }

  private static @Nullable Skew skew(StorageDescriptor descriptor) {
    SkewedInfo skewed = descriptor.getSkewedInfo();
    return skewed == null || skewed.getSkewedColNamesSize() == 0
        ? null
        : new Skew(
            Fields.list(skewed.getSkewedColNames()),
            Fields.list(skewed.getSkewedColValues()),
            descriptor.isStoredAsSubDirectories());
  }

  private static Map<String, String> attributes(StorageDescriptor descriptor, SerDeInfo serde) {
    Map<String, String> attributes = new TreeMap<>();
    Fields.map(descriptor.getParameters())
        .forEach((key, value) -> attributes.put(PARAMETER + key, value));
    if (descriptor.isCompressed()) {
      attributes.put(COMPRESSED, "true");
    }
    if (descriptor.getBucketColsSize() == 0 && descriptor.getNumBuckets() != -1) {
      attributes.put(BUCKETS, String.valueOf(descriptor.getNumBuckets()));
    }
    Optional.ofNullable(serde.getName()).ifPresent(name -> attributes.put(SERDE_NAME, name));
    Optional.ofNullable(serde.getDescription())
        .ifPresent(text -> attributes.put(SERDE_DESCRIPTION, text));
    Optional.ofNullable(descriptor.getSkewedInfo())
        .map(SkewedInfo::getSkewedColValueLocationMaps)
        .filter(locations -> !locations.isEmpty())
        .ifPresent(locations -> attributes.put(SKEWED_LOCATIONS, Json.write(locations)));
    return attributes;
  }
}
