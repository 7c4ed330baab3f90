package io.skep.server.ddl;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.type.Primitive;
import io.skep.formats.Formats;
import io.skep.formats.StorageFormats;
import io.skep.hiveql.syntax.CreateTable;
import io.skep.hiveql.syntax.Identifier;
import io.skep.server.command.StatementContext;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The table that a CREATE TABLE statement describes. */
public final class TableDefinition {
  /** The properties that say how files are read and written, and that LIKE therefore copies. */
  private static final List<String> FORMAT_PROPERTIES =
      List.of(
          "avro.",
          "orc.",
          "parquet.",
          "serialization.",
          "timestamp.formats",
          "field.delim",
          "input.regex");

  private final CreateTable statement;
  private final StatementContext context;
  private final TableName name;

  public TableDefinition(CreateTable statement, StatementContext context) {
    this.statement = statement;
    this.context = context;
    this.name = context.resolve(statement.name());
  }

  public TableName name() {
    return name;
  }

  /** The catalog to create the table in. */
  public Catalog catalog() {
    return statement.temporary() ? context.catalog().withTemporary(name) : context.catalog();
  }

  /** False if IF NOT EXISTS finds the name taken; without those words, that is an error. */
  public boolean shouldCreate(Catalog catalog) {
    return Definitions.isFree(name, catalog, statement.ifNotExists());
  }

  /** The table of a CREATE TABLE AS SELECT whose query has these columns. */
  public Table table(List<Column> queryColumns) {
    if (!statement.columns().isEmpty()
        || !statement.partitionColumns().isEmpty()
        || statement.like() != null) {
      throw Definitions.invalid(
          "CREATE TABLE AS SELECT takes its columns from the query. To partition it, name some of them: PARTITIONED BY (day)");
    }
    List<Column> data = new ArrayList<>(queryColumns);
    for (Column column : data) {
      if (column.type() == Primitive.VOID) {
        throw Definitions.invalid(
            "CREATE TABLE AS SELECT cannot type the column "
                + column.name()
                + ": write CAST(NULL AS type)");
      }
    }
    List<Column> partitioning = new ArrayList<>();
    for (Identifier key : statement.partitionNames()) {
      partitioning.add(data.remove(Definitions.position(key.name(), data)));
    }
    return define(plainStorage(data), partitioning, Map.of());
  }

  /** The table of a statement that has no query. */
  Table table() {
    if (!statement.partitionNames().isEmpty()) {
      throw Definitions.invalid("Each column of PARTITIONED BY needs a type");
    }
    List<Column> partitioning = Definitions.columns(statement.partitionColumns());
    if (statement.like() == null) {
      return define(plainStorage(Definitions.columns(statement.columns())), partitioning, Map.of());
    }
    Table model = context.table(statement.like());
    if (model.view() != null) {
      return define(
          plainStorage(model.storage().columns()),
          partitioning.isEmpty() ? model.partitionColumns() : partitioning,
          Map.of());
    }
    Map<String, String> inherited = new LinkedHashMap<>(model.properties());
    inherited.keySet().removeIf(key -> FORMAT_PROPERTIES.stream().noneMatch(key::startsWith));
    return define(
        model.storage(),
        partitioning.isEmpty() ? model.partitionColumns() : partitioning,
        inherited);
  }

  private Storage plainStorage(List<Column> columns) {
    StorageFormat format =
        statement.transactional()
            ? StorageFormats.ORC
            : StorageFormats.defaultFormat(!statement.external(), context.settings());
    return new Storage(columns, "", format, null);
  }

  /** Applies the statement's clauses to what the table would be without them. */
  private Table define(Storage base, List<Column> partitioning, Map<String, String> inherited) {
    Database database = Definitions.home(name, context.catalog());
    Definitions.checkColumns(base.columns(), partitioning);
    Storage storage =
        new Storage(
            base.columns(),
            location(database),
            StorageClauses.format(
                statement.rowFormat(), statement.fileFormat(), base.format(), context.settings()),
            statement.bucketing() != null ? statement.bucketing() : base.bucketing(),
            statement.skew() != null ? StorageClauses.skew(statement.skew(), context) : base.skew(),
            Map.of());
    Table table =
        TableProperties.settle(
            new Table(
                name,
                Table.Kind.MANAGED_TABLE,
                storage,
                partitioning,
                properties(inherited),
                context.session().user(),
                Instant.now(),
                null));
    table = table.withStorage(Formats.define(table, context.services().files(), context.task()));
    if (table.storage().columns().isEmpty()) {
      throw Definitions.invalid(
          "A table needs a column that is not a partition column, or a SerDe with a schema");
    }
    Definitions.checkColumns(table.storage().columns(), partitioning);
    StorageClauses.check(table.storage());
    return table;
  }

  private String location(Database database) {
    if (statement.location() != null) {
      return Definitions.location(statement.location(), context);
    }
    return (statement.temporary()
            ? context.catalog().newTemporaryLocation()
            : context.warehouse().tableLocation(database, name))
        .text();
  }

  private Map<String, String> properties(Map<String, String> inherited) {
    Map<String, String> properties =
        Definitions.newProperties(
            statement.comment(),
            Definitions.merged(inherited, TableProperties.canonical(statement.properties())));
    if (statement.external()) {
      properties.put(Definitions.EXTERNAL, "TRUE");
    }
    if (statement.transactional()) {
      properties.put(TableProperties.TRANSACTIONAL, "true");
    }
    return properties;
  }
}
