package io.skep.server.metadata;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.type.Type;
import io.skep.server.command.Command;
import java.sql.DatabaseMetaData;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists databases, tables and columns. A null pattern matches every name. */
public final class TableListings {
  private static final Layout SCHEMAS = new Layout("TABLE_SCHEM, TABLE_CATALOG");
  private static final Layout TABLES =
      new Layout(
          """
          TABLE_CAT, TABLE_SCHEM, TABLE_NAME, TABLE_TYPE, REMARKS, TYPE_CAT, TYPE_SCHEM,
          TYPE_NAME, SELF_REFERENCING_COL_NAME, REF_GENERATION
          """);
  private static final Layout COLUMNS =
      new Layout(
          """
          TABLE_CAT, TABLE_SCHEM, TABLE_NAME, COLUMN_NAME, DATA_TYPE int, TYPE_NAME,
          COLUMN_SIZE int, BUFFER_LENGTH tinyint, DECIMAL_DIGITS int, NUM_PREC_RADIX int,
          NULLABLE int, REMARKS, COLUMN_DEF, SQL_DATA_TYPE int, SQL_DATETIME_SUB int,
          CHAR_OCTET_LENGTH int, ORDINAL_POSITION int, IS_NULLABLE, SCOPE_CATALOG, SCOPE_SCHEMA,
          SCOPE_TABLE, SOURCE_DATA_TYPE smallint, IS_AUTO_INCREMENT
          """);

  /** Up to this many tables are read one by one, and more with their whole database. */
  private static final int FEW_TABLES = 8;

  private final Catalog catalog;

  public TableListings(Catalog catalog) {
    this.catalog = catalog;
  }

  public Command schemas(@Nullable String schema) {
    return SCHEMAS.listing(
        () ->
            databases(schema)
                .map(name -> SCHEMAS.row().set("TABLE_SCHEM", name).set("TABLE_CATALOG", "")));
  }

  /** Tables of these types, named as in JDBC or in the metastore; of all types if none is given. */
  public Command tables(@Nullable String schema, @Nullable String table, List<String> types) {
    Set<String> wanted =
        types.stream().map(type -> type.toUpperCase(Locale.ROOT)).collect(Collectors.toSet());
    return TABLES.listing(
        () ->
            find(schema, table)
                .filter(
                    found ->
                        wanted.isEmpty()
                            || wanted.contains(TypeListings.tableType(found.kind()))
                            || wanted.contains(found.kind().name()))
                .map(
                    found ->
                        TABLES
                            .row()
                            .set("TABLE_CAT", "")
                            .set("TABLE_SCHEM", found.name().database())
                            .set("TABLE_NAME", found.name().table())
                            .set("TABLE_TYPE", TypeListings.tableType(found.kind()))
                            .set("REMARKS", found.properties().get("comment"))));
  }

  public Command columns(@Nullable String schema, @Nullable String table, @Nullable String column) {
    NamePattern wanted = new NamePattern(column);
    return COLUMNS.listing(() -> find(schema, table).flatMap(found -> columns(found, wanted)));
  }

  private Stream<Layout.Row> columns(Table table, NamePattern wanted) {
    List<Column> columns = table.allColumns();
    Set<String> required = new HashSet<>();
    Map<String, String> defaults = new HashMap<>();
    for (Constraint constraint : catalog.constraints(table.name())) {
      if (constraint.kind() == Constraint.Kind.PRIMARY_KEY
          || (constraint.kind() == Constraint.Kind.NOT_NULL && constraint.enabled())) {
        required.addAll(constraint.columns());
      } else if (constraint.kind() == Constraint.Kind.DEFAULT && constraint.expression() != null) {
        defaults.put(constraint.columns().getFirst(), constraint.expression());
      }
    }
    return IntStream.range(0, columns.size())
        .filter(index -> wanted.test(columns.get(index).name()))
        .mapToObj(
            index -> {
              Column column = columns.get(index);
              boolean nullable = !required.contains(column.name());
              return describe(column)
                  .set("TABLE_SCHEM", table.name().database())
                  .set("TABLE_NAME", table.name().table())
                  .set("ORDINAL_POSITION", index + 1)
                  .set("COLUMN_DEF", defaults.get(column.name()))
                  .set(
                      "NULLABLE",
                      nullable ? DatabaseMetaData.columnNullable : DatabaseMetaData.columnNoNulls)
                  .set("IS_NULLABLE", nullable ? "YES" : "NO");
            });
  }

  private static Layout.Row describe(Column column) {
    Type type = column.type();
    SqlType sqlType = SqlType.of(type);
    return COLUMNS
        .row()
        .set("COLUMN_NAME", column.name())
        .set("DATA_TYPE", sqlType.code())
        .set("TYPE_NAME", type.isComplex() ? type.toString() : sqlType.typeName())
        .set("COLUMN_SIZE", SqlType.size(type))
        .set("DECIMAL_DIGITS", SqlType.decimalDigits(type))
        .set("NUM_PREC_RADIX", sqlType.radix())
        .set("REMARKS", column.comment())
        .set("IS_AUTO_INCREMENT", "NO");
  }

  private Stream<String> databases(@Nullable String pattern) {
    return catalog.databaseNames().stream().filter(new NamePattern(pattern));
  }

  private Stream<Table> find(@Nullable String schema, @Nullable String table) {
    NamePattern wanted = new NamePattern(table);
    return databases(schema)
        .flatMap(
            database -> {
              List<String> names = catalog.tableNames(database).stream().filter(wanted).toList();
              return names.size() <= FEW_TABLES
                  ? names.stream()
                      .flatMap(name -> catalog.findTable(new TableName(database, name)).stream())
                  : catalog.tables(database).stream()
                      .filter(found -> wanted.test(found.name().table()));
            });
  }
}
