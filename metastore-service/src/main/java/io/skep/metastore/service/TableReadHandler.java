package io.skep.metastore.service;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Table;
import io.skep.core.type.Primitive;
import io.skep.metastore.filter.FilterParser;
import io.skep.metastore.filter.PartitionMatcher;
import io.skep.metastore.filter.Wildcards;
import io.skep.metastore.hive.CatalogStructs;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.HiveNames;
import io.skep.metastore.hive.StorageStructs;
import io.skep.thrift.metastore.EnvironmentContext;
import io.skep.thrift.metastore.FieldSchema;
import io.skep.thrift.metastore.GetFieldsRequest;
import io.skep.thrift.metastore.GetFieldsResponse;
import io.skep.thrift.metastore.GetSchemaRequest;
import io.skep.thrift.metastore.GetSchemaResponse;
import io.skep.thrift.metastore.GetTableRequest;
import io.skep.thrift.metastore.GetTableResult;
import io.skep.thrift.metastore.GetTablesRequest;
import io.skep.thrift.metastore.GetTablesResult;
import io.skep.thrift.metastore.HmsTable;
import io.skep.thrift.metastore.TableMeta;
import io.skep.thrift.metastore.TableReadCalls;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hive's calls that read tables. */
final class TableReadHandler implements TableReadCalls.Iface {
  private static final String FIELD = "hive_filter_field_";
  private static final String PARAMETER = FIELD + "params__";

  private final Backend backend;

  TableReadHandler(Backend backend) {
    this.backend = backend;
  }

  @Override
  public HmsTable get_table(@Nullable String database, @Nullable String name) {
    return CatalogStructs.toStruct(backend.table(database, name));
  }

  @Override
  public GetTableResult get_table_req(GetTableRequest request) {
    return new GetTableResult(get_table(request.getDbName(), request.getTblName()));
  }

  @Override
  public List<HmsTable> get_table_objects_by_name(String database, List<String> names) {
    return Fields.list(names).stream()
        .map(name -> HiveNames.table(database, name))
        .distinct()
        .flatMap(name -> backend.catalog().findTable(name).stream())
        .map(CatalogStructs::toStruct)
        .toList();
  }

  @Override
  public GetTablesResult get_table_objects_by_name_req(GetTablesRequest request) {
    String database = backend.catalog().database(HiveNames.database(request.getDbName())).name();
    Predicate<String> matches = Wildcards.names(request.getTablesPattern());
    List<String> names = request.getTblNames();
    if (names == null || (names.isEmpty() && request.isSetTablesPattern())) {
      return new GetTablesResult(tables(database, matches).map(CatalogStructs::toStruct).toList());
    }
    return new GetTablesResult(
        get_table_objects_by_name(
            database,
            names.stream().filter(name -> matches.test(name.toLowerCase(Locale.ROOT))).toList()));
  }

  @Override
  public List<String> get_all_tables(String database) {
    return backend.catalog().tableNames(HiveNames.database(database));
  }

  @Override
  public List<String> get_tables(String database, String pattern) {
    return get_all_tables(database).stream().filter(Wildcards.names(pattern)).toList();
  }

  @Override
  public List<String> get_tables_by_type(String database, String pattern, String type) {
    return names(
        tables(database, Wildcards.names(pattern))
            .filter(table -> table.kind().name().equals(type)));
  }

  @Override
  public List<String> get_materialized_views_for_rewriting(String database) {
    return names(
        tables(database, _ -> true)
            .filter(
                table ->
                    table.kind() == Table.Kind.MATERIALIZED_VIEW
                        && CatalogStructs.toStruct(table).isRewriteEnabled()));
  }

  @Override
  public List<TableMeta> get_table_meta(
      String databasePattern, String tablePattern, List<String> types) {
    return backend.catalog().databaseNames().stream()
        .filter(Wildcards.names(HiveNames.withoutCatalog(databasePattern)))
        .flatMap(database -> tables(database, Wildcards.names(tablePattern)))
        .filter(table -> Fields.list(types).isEmpty() || types.contains(table.kind().name()))
        .map(
            table ->
                new TableMeta(table.name().database(), table.name().table(), table.kind().name())
                    .setCatName(HiveNames.CATALOG)
                    .setComments(table.properties().get("comment"))
                    .setOwnerName(table.owner())
                    .setOwnerType(CatalogStructs.ownerType(table.attributes())))
        .toList();
  }

  @Override
  public List<String> get_table_names_by_filter(String database, String filter, short limit) {
    PartitionFilter parsed = FilterParser.parse(Fields.text(filter));
    return names(
        tables(database, _ -> true)
            .filter(table -> matches(table, parsed))
            .limit(limit < 0 ? Long.MAX_VALUE : limit));
  }

  @Override
  public List<FieldSchema> get_fields(@Nullable String database, @Nullable String name) {
    return StorageStructs.fields(backend.table(database, name).storage().columns());
  }

  @Override
  public GetFieldsResponse get_fields_req(GetFieldsRequest request) {
    return new GetFieldsResponse(get_fields(request.getDbName(), request.getTblName()));
  }

  @Override
  public List<FieldSchema> get_schema(@Nullable String database, @Nullable String name) {
    return StorageStructs.fields(backend.table(database, name).allColumns());
  }

  @Override
  public List<FieldSchema> get_schema_with_environment_context(
      String database, String name, EnvironmentContext context) {
    return get_schema(database, name);
  }

  @Override
  public GetSchemaResponse get_schema_req(GetSchemaRequest request) {
    return new GetSchemaResponse(get_schema(request.getDbName(), request.getTblName()));
  }

  private Stream<Table> tables(String database, Predicate<String> names) {
    return backend.catalog().tables(HiveNames.database(database)).stream()
        .filter(table -> names.test(table.name().table()));
  }

  private static List<String> names(Stream<Table> tables) {
    return tables.map(table -> table.name().table()).toList();
  }

  /** A filter on tables has the grammar of one on partitions, with fields for columns. */
  private static boolean matches(Table table, PartitionFilter filter) {
    return switch (filter) {
      case PartitionFilter.And(List<PartitionFilter> terms) ->
          terms.stream().allMatch(term -> matches(table, term));
      case PartitionFilter.Or(List<PartitionFilter> terms) ->
          terms.stream().anyMatch(term -> matches(table, term));
      case PartitionFilter.Compare compare -> matches(table, compare.column(), filter);
      case PartitionFilter.Like like -> matches(table, like.column(), filter);
    };
  }

  private static boolean matches(Table table, String field, PartitionFilter condition) {
    String value =
        switch (field) {
          case FIELD + "owner__" -> table.owner();
          case FIELD + "tableName__" -> table.name().table();
          case FIELD + "tableType__" -> table.kind().name();
          default -> {
            if (!field.startsWith(PARAMETER)) {
              throw Fields.invalid("Invalid key name in filter: " + field);
            }
            yield table.properties().get(field.substring(PARAMETER.length()));
          }
        };
    return value != null
        && PartitionMatcher.of(condition, List.of(new Column(field, Primitive.STRING)))
            .test(List.of(value));
  }
}
