package io.skep.server.ddl;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.hiveql.syntax.ColumnDefinition;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks and conventions that every definition shares. */
final class Definitions {
  static final String COMMENT = "comment";
  static final String EXTERNAL = "EXTERNAL";
  static final String DDL_TIME = "transient_lastDdlTime";

  private Definitions() {}

  static SkepException invalid(String message) {
    return new SkepException(ErrorCode.INVALID_STATEMENT, message);
  }

  static SkepException refused(String message) {
    return new SkepException(ErrorCode.INVALID_OPERATION, message);
  }

  /** The database that a new object goes into. */
  static Database home(TableName name, Catalog catalog) {
    Database database = catalog.database(name.database());
    if (database.location().isEmpty()) {
      throw invalid("The database " + database.name() + " is read-only");
    }
    return database;
  }

  /** Whether a name is free. One that is taken is an error, unless IF NOT EXISTS was said. */
  static boolean isFree(TableName name, Catalog catalog, boolean ifNotExists) {
    boolean free = catalog.findTable(name).isEmpty();
    if (!free && !ifNotExists) {
      throw new SkepException(ErrorCode.ALREADY_EXISTS, "Table already exists: " + name);
    }
    return free;
  }

  static void checkColumns(List<Column> data, List<Column> partitioning) {
    Set<String> seen = new HashSet<>();
    for (Column column : data) {
      if (!seen.add(column.name())) {
        throw new SkepException(
            ErrorCode.DUPLICATE_COLUMN, "Duplicate column name: " + column.name());
      }
    }
    for (Column column : partitioning) {
      if (!seen.add(column.name())) {
        throw new SkepException(
            ErrorCode.DUPLICATE_COLUMN,
            "Column repeated in partitioning columns: " + column.name());
      }
      if (column.type().isComplex()) {
        throw invalid(
            "Partition column must be of primitive type. Found %s of type: %s"
                .formatted(column.name(), column.type()));
      }
    }
  }

  /** Where a column is among these, or an error that suggests the nearest name. */
  static int position(String name, List<Column> columns) {
    List<String> names = names(columns);
    int position = names.indexOf(name);
    if (position < 0) {
      throw new SkepException(
          ErrorCode.COLUMN_NOT_FOUND,
          "Invalid column reference '" + name + "'" + Suggestions.didYouMean(name, names));
    }
    return position;
  }

  static List<String> names(List<Column> columns) {
    return columns.stream().map(Column::name).toList();
  }

  static List<Column> columns(List<ColumnDefinition> definitions) {
    return definitions.stream().map(ColumnDefinition::toColumn).toList();
  }

  /** The properties that Hive gives every new table and view, under those that were written. */
  static Map<String, String> newProperties(@Nullable String comment, Map<String, String> written) {
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put("bucketing_version", "2");
    properties.put(DDL_TIME, now());
    properties.putAll(written);
    if (comment != null) {
      properties.put(COMMENT, comment);
    }
    return properties;
  }

  /** These properties, with Hive's note of who changed their owner and when. */
  static Map<String, String> touched(Map<String, String> properties, String user) {
    String now = now();
    return merged(
        properties, Map.of("last_modified_by", user, "last_modified_time", now, DDL_TIME, now));
  }

  static Map<String, String> merged(Map<String, String> properties, Map<String, String> changes) {
    Map<String, String> merged = new LinkedHashMap<>(properties);
    merged.putAll(changes);
    return merged;
  }

  static Map<String, String> without(Map<String, String> properties, List<String> keys) {
    Map<String, String> rest = new LinkedHashMap<>(properties);
    keys.forEach(rest::remove);
    return rest;
  }

  /** Refuses a location that is a file. */
  static void checkDirectory(String location, FileService files) {
    Location directory = files.resolve(location);
    if (FileErrors.call("read", directory, () -> files.stat(directory))
        .filter(entry -> !entry.directory())
        .isPresent()) {
      throw refused(directory + " is a file. LOCATION names the directory that holds the files");
    }
  }

  /** A written location, with its scheme. */
  static String location(String written, StatementContext context) {
    if (written.isBlank()) {
      throw invalid("LOCATION cannot be empty");
    }
    return context.services().files().resolve(written).text();
  }

  private static String now() {
    return Long.toString(Instant.now().getEpochSecond());
  }
}
