package io.skep.server.ddl;

import io.skep.core.catalog.Bucketing;
import io.skep.core.catalog.Skew;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.formats.StorageFormats;
import io.skep.hiveql.syntax.CreateTable;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.FileFormat;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.RowFormat;
import io.skep.server.command.StatementContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What ROW FORMAT, STORED AS, CLUSTERED BY and SKEWED BY mean. */
public final class StorageClauses {
  private static final int MAX_BUCKETS = 1_000_000;
  private static final List<StorageFormat> KNOWN_FORMATS =
      List.of(StorageFormats.ORC, StorageFormats.PARQUET, StorageFormats.AVRO, StorageFormats.RC);

  private StorageClauses() {}

  /** The format that the clauses give, which is {@code otherwise} as far as they say nothing. */
  public static StorageFormat format(
      @Nullable RowFormat rows,
      @Nullable FileFormat files,
      StorageFormat otherwise,
      Settings settings) {
    StorageFormat format = files == null ? otherwise : fileFormat(files, settings);
    // Hive gives every SerDe this, and LazySimpleSerDe reads it as the default delimiter's code.
    Map<String, String> properties =
        Definitions.merged(
            Map.of("serialization.format", "1"),
            rows == null ? otherwise.serdeProperties() : rows.properties());
    return new StorageFormat(
        rows instanceof RowFormat.Serde serde ? serde.className() : format.serde(),
        format.inputFormat(),
        format.outputFormat(),
        properties);
  }

  private static StorageFormat fileFormat(FileFormat format, Settings settings) {
    return switch (format) {
      case FileFormat.Named named -> StorageFormats.storedAs(named.name(), settings);
      case FileFormat.Classes classes ->
          new StorageFormat(
              classes.serde() != null ? classes.serde() : usualSerde(classes.inputFormat()),
              classes.inputFormat(),
              classes.outputFormat(),
              Map.of());
      case FileFormat.Handler handler ->
          throw new SkepException(
              ErrorCode.NOT_SUPPORTED,
              handler.position(),
              "The storage handler " + handler.name() + " is not supported");
    };
  }

  private static String usualSerde(String inputFormat) {
    return KNOWN_FORMATS.stream()
        .filter(known -> known.inputFormat().equals(inputFormat))
        .findFirst()
        .orElse(StorageFormats.TEXT)
        .serde();
  }

  static @Nullable Skew skew(CreateTable.@Nullable Skew written, StatementContext context) {
    if (written == null) {
      return null;
    }
    List<List<String>> values = new ArrayList<>();
    for (List<Expr> value : written.values()) {
      if (value.size() != written.columns().size()) {
        throw Definitions.invalid(
            "Each skewed value needs one part for each of the "
                + written.columns().size()
                + " skewed columns");
      }
      values.add(
          value.stream()
              .map(part -> Objects.requireNonNullElse(PartitionSpecs.text(part, context), "NULL"))
              .toList());
    }
    return new Skew(
        written.columns().stream().map(Identifier::name).toList(), values, written.asDirectories());
  }

  /** Checks that the buckets and the skew are of the storage's own columns. */
  static void check(Storage storage) {
    Bucketing bucketing = storage.bucketing();
    if (bucketing != null) {
      if (bucketing.count() < 1 || bucketing.count() > MAX_BUCKETS) {
        throw Definitions.invalid("The number of buckets must be between 1 and " + MAX_BUCKETS);
      }
      bucketing.columns().forEach(name -> Definitions.position(name, storage.columns()));
      bucketing.sortedBy().forEach(key -> Definitions.position(key.name(), storage.columns()));
    }
    if (storage.skew() != null) {
      storage.skew().columns().forEach(name -> Definitions.position(name, storage.columns()));
    }
  }
}
