package io.skep.server.thrift;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.TableName;
import io.skep.core.task.TaskContext;
import io.skep.server.Services;
import io.skep.server.catalog.SessionCatalog;
import io.skep.server.command.Command;
import io.skep.server.command.StatementContext;
import io.skep.server.metadata.FunctionListings;
import io.skep.server.metadata.KeyListings;
import io.skep.server.metadata.TableListings;
import io.skep.server.metadata.TypeListings;
import io.skep.server.session.Session;
import io.skep.thrift.cli.TGetColumnsReq;
import io.skep.thrift.cli.TGetCrossReferenceReq;
import io.skep.thrift.cli.TGetFunctionsReq;
import io.skep.thrift.cli.TGetPrimaryKeysReq;
import io.skep.thrift.cli.TGetSchemasReq;
import io.skep.thrift.cli.TGetTablesReq;
import io.skep.thrift.cli.TOperationType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns the calls that ask about the catalog into the commands that list it. */
final class CatalogCalls {
  /** The description is what the audit log and the web UI show. */
  record Call(
      TOperationType type, String description, BiFunction<Session, Services, Command> listing) {}

  static final Call TYPES =
      new Call(
          TOperationType.GET_TYPE_INFO, describe("GetTypeInfo"), (_, _) -> TypeListings.types());
  static final Call CATALOGS =
      new Call(
          TOperationType.GET_CATALOGS, describe("GetCatalogs"), (_, _) -> TypeListings.catalogs());
  static final Call TABLE_TYPES =
      new Call(
          TOperationType.GET_TABLE_TYPES,
          describe("GetTableTypes"),
          (_, _) -> TypeListings.tableTypes());

  private CatalogCalls() {}

  static Call of(TGetSchemasReq request) {
    return new Call(
        TOperationType.GET_SCHEMAS,
        describe("GetSchemas", request.getSchemaName()),
        (session, services) ->
            new TableListings(catalog(session, services)).schemas(request.getSchemaName()));
  }

  static Call of(TGetTablesReq request) {
    List<String> types = Objects.requireNonNullElse(request.getTableTypes(), List.of());
    return new Call(
        TOperationType.GET_TABLES,
        describe("GetTables", request.getSchemaName(), request.getTableName()),
        (session, services) ->
            new TableListings(catalog(session, services))
                .tables(request.getSchemaName(), request.getTableName(), types));
  }

  static Call of(TGetColumnsReq request) {
    return new Call(
        TOperationType.GET_COLUMNS,
        describe(
            "GetColumns", request.getSchemaName(), request.getTableName(), request.getColumnName()),
        (session, services) ->
            new TableListings(catalog(session, services))
                .columns(request.getSchemaName(), request.getTableName(), request.getColumnName()));
  }

  static Call of(TGetFunctionsReq request) {
    return new Call(
        TOperationType.GET_FUNCTIONS,
        describe("GetFunctions", request.getFunctionName()),
        (session, services) ->
            FunctionListings.functions(
                new StatementContext(session, services, TaskContext.detached(session.settings()))
                    .functions(),
                request.getFunctionName()));
  }

  static Call of(TGetPrimaryKeysReq request) {
    return new Call(
        TOperationType.UNKNOWN,
        describe("GetPrimaryKeys", request.getSchemaName(), request.getTableName()),
        (session, services) ->
            new KeyListings(catalog(session, services))
                .primaryKeys(table(session, request.getSchemaName(), request.getTableName())));
  }

  static Call of(TGetCrossReferenceReq request) {
    return new Call(
        TOperationType.UNKNOWN,
        describe(
            "GetCrossReference",
            request.getParentSchemaName(),
            request.getParentTableName(),
            request.getForeignSchemaName(),
            request.getForeignTableName()),
        (session, services) ->
            new KeyListings(catalog(session, services))
                .foreignKeys(
                    table(session, request.getParentSchemaName(), request.getParentTableName()),
                    table(session, request.getForeignSchemaName(), request.getForeignTableName())));
  }

  private static Catalog catalog(Session session, Services services) {
    return SessionCatalog.of(session, services.forUser(session.user()));
  }

  private static String describe(String call, @Nullable String... arguments) {
    return Arrays.stream(arguments)
        .map(String::valueOf)
        .collect(Collectors.joining(", ", call + "(", ")"));
  }

  private static @Nullable TableName table(
      Session session, @Nullable String database, @Nullable String table) {
    if (table == null || table.isEmpty()) {
      return null;
    }
    return new TableName(
        database == null || database.isEmpty() ? session.database() : database, table);
  }
}
