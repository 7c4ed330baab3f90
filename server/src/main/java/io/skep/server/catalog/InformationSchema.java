package io.skep.server.catalog;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.type.VarcharType;
import io.skep.formats.StorageFormats;
import io.skep.server.command.Commands;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The standard's views of the catalog. Each is defined afresh when it is looked up, as a list of
 * the rows that it has then, so that it is never stale and needs nothing of an engine.
 */
final class InformationSchema {
  private static final String NAME = "information_schema";
  private static final String CATALOG = "default";

  /** A view's columns, as {@code name type} or as the name alone for a string, and its rows. */
  private record View(String columns, Function<Catalog, Stream<List<@Nullable Object>>> rows) {}

  private static final String TABLE_KEY = "table_catalog, table_schema, table_name, ";
  private static final String CONSTRAINT_KEY =
      "constraint_catalog, constraint_schema, constraint_name, ";

  private static final SortedMap<String, View> VIEWS =
      new TreeMap<>(
          Map.of(
              "schemata",
              new View(
                  "catalog_name, schema_name, schema_owner, default_character_set_catalog,"
                      + " default_character_set_schema, default_character_set_name, sql_path",
                  InformationSchema::schemata),
              "tables",
              new View(
                  TABLE_KEY
                      + "table_type, self_referencing_column_name, reference_generation,"
                      + " user_defined_type_catalog, user_defined_type_schema, user_defined_type_name,"
                      + " is_insertable_into, is_typed, commit_action, table_comment",
                  catalog -> tables(catalog).map(InformationSchema::table)),
              "columns",
              new View(
                  TABLE_KEY
                      + "column_name, ordinal_position int, column_default, is_nullable, data_type,"
                      + " character_maximum_length int, numeric_precision int, numeric_precision_radix int,"
                      + " numeric_scale int, datetime_precision int, column_comment, is_partition_column",
                  catalog ->
                      tables(catalog)
                          .flatMap(table -> columns(table, catalog.constraints(table.name())))),
              "views",
              new View(
                  TABLE_KEY
                      + "view_definition, check_option, is_updatable boolean, is_insertable_into boolean",
                  catalog -> tables(catalog).flatMap(InformationSchema::definition)),
              "table_constraints",
              new View(
                  CONSTRAINT_KEY + TABLE_KEY + "constraint_type, enforced",
                  catalog -> tables(catalog).flatMap(table -> constraints(table, catalog))),
              "key_column_usage",
              new View(
                  CONSTRAINT_KEY + TABLE_KEY + "column_name, ordinal_position int",
                  catalog -> tables(catalog).flatMap(table -> keyColumns(table, catalog)))));

  private InformationSchema() {}

  static Optional<Database> database(String name) {
    return name.equalsIgnoreCase(NAME)
        ? Optional.of(new Database(NAME, "Views of the catalog", "", "public", Map.of()))
        : Optional.empty();
  }

  static List<String> viewNames() {
    return List.copyOf(VIEWS.keySet());
  }

  static Optional<Table> view(String name, Catalog catalog) {
    return Optional.ofNullable(VIEWS.get(name)).map(view -> define(name, view, catalog));
  }

  private static Table define(String name, View view, Catalog catalog) {
    List<Column> columns = Commands.columns(view.columns());
    String text = RowsQuery.text(columns, view.rows().apply(catalog).toList());
    return new Table(
        new TableName(NAME, name),
        Table.Kind.VIRTUAL_VIEW,
        new Storage(columns, "", StorageFormats.TEXT, null),
        List.of(),
        Map.of(),
        "public",
        Instant.EPOCH,
        new Table.ViewText(text, text));
  }

  private static Stream<List<@Nullable Object>> schemata(Catalog catalog) {
    return catalog.databaseNames().stream()
        .flatMap(name -> catalog.findDatabase(name).stream())
        .map(database -> row(CATALOG, database.name(), database.owner(), null, null, null, null));
  }

  private static Stream<Table> tables(Catalog catalog) {
    return catalog.databaseNames().stream().flatMap(database -> catalog.tables(database).stream());
  }

  private static List<@Nullable Object> table(Table table) {
    boolean view = table.view() != null;
    return row(
        CATALOG,
        table.name().database(),
        table.name().table(),
        view ? "VIEW" : "BASE_TABLE",
        null,
        null,
        null,
        null,
        null,
        yesOrNo(!view),
        "NO",
        null,
        table.properties().get("comment"));
  }

  private static Stream<List<@Nullable Object>> definition(Table table) {
    return Optional.ofNullable(table.view()).stream()
        .map(
            view ->
                row(
                    CATALOG,
                    table.name().database(),
                    table.name().table(),
                    view.original(),
                    null,
                    false,
                    false));
  }

  private static Stream<List<@Nullable Object>> columns(Table table, List<Constraint> constraints) {
    List<Column> columns = table.allColumns();
    return IntStream.range(0, columns.size())
        .mapToObj(
            index -> {
              Column column = columns.get(index);
              Type type = column.type();
              return row(
                  CATALOG,
                  table.name().database(),
                  table.name().table(),
                  column.name(),
                  index + 1,
                  constraint(constraints, Constraint.Kind.DEFAULT, column)
                      .map(Constraint::expression)
                      .orElse(null),
                  yesOrNo(constraint(constraints, Constraint.Kind.NOT_NULL, column).isEmpty()),
                  type.toString(),
                  length(type),
                  precision(type),
                  type.isNumeric() ? (Object) (type.isFloating() ? 2 : 10) : null,
                  scale(type),
                  type == Primitive.TIMESTAMP || type == Primitive.TIMESTAMP_LOCAL_TZ
                      ? (Object) 9
                      : null,
                  column.comment(),
                  yesOrNo(index >= table.storage().columns().size()));
            });
  }

  private static Optional<Constraint> constraint(
      List<Constraint> constraints, Constraint.Kind kind, Column column) {
    return constraints.stream()
        .filter(found -> found.kind() == kind && found.columns().contains(column.name()))
        .findFirst();
  }

  private static @Nullable Integer length(Type type) {
    return switch (type) {
      case CharType fixed -> fixed.length();
      case VarcharType varying -> varying.length();
      default -> null;
    };
  }

  private static @Nullable Integer precision(Type type) {
    return switch (type) {
      case Primitive.TINYINT -> 3;
      case Primitive.SMALLINT -> 5;
      case Primitive.INT -> 10;
      case Primitive.BIGINT -> 19;
      case Primitive.FLOAT -> 24;
      case Primitive.DOUBLE -> 53;
      case DecimalType decimal -> decimal.precision();
      default -> null;
    };
  }

  private static @Nullable Integer scale(Type type) {
    if (type instanceof DecimalType decimal) {
      return decimal.scale();
    }
    return type.isIntegral() ? 0 : null;
  }

  private static Stream<List<@Nullable Object>> constraints(Table table, Catalog catalog) {
    TableName name = table.name();
    return catalog.constraints(name).stream()
        .filter(constraint -> constraint.kind() != Constraint.Kind.DEFAULT)
        .map(
            constraint ->
                row(
                    CATALOG,
                    name.database(),
                    constraint.name(),
                    CATALOG,
                    name.database(),
                    name.table(),
                    constraint.kind().name().replace('_', ' '),
                    yesOrNo(constraint.enabled())));
  }

  private static Stream<List<@Nullable Object>> keyColumns(Table table, Catalog catalog) {
    TableName name = table.name();
    Set<Constraint.Kind> keys =
        EnumSet.of(
            Constraint.Kind.PRIMARY_KEY, Constraint.Kind.FOREIGN_KEY, Constraint.Kind.UNIQUE);
    return catalog.constraints(name).stream()
        .filter(constraint -> keys.contains(constraint.kind()))
        .flatMap(
            key ->
                IntStream.range(0, key.columns().size())
                    .mapToObj(
                        index ->
                            row(
                                CATALOG,
                                name.database(),
                                key.name(),
                                CATALOG,
                                name.database(),
                                name.table(),
                                key.columns().get(index),
                                index + 1)));
  }

  private static String yesOrNo(boolean yes) {
    return yes ? "YES" : "NO";
  }

  private static List<@Nullable Object> row(@Nullable Object... values) {
    return Arrays.asList(values);
  }
}
