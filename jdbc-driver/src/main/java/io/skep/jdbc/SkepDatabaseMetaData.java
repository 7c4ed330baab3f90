package io.skep.jdbc;

import io.skep.jdbc.sql.Literals;
import io.skep.jdbc.wire.BatchFetcher;
import io.skep.jdbc.wire.RemoteOperation;
import io.skep.jdbc.wire.RemoteSession;
import io.skep.thrift.cli.TGetCatalogsReq;
import io.skep.thrift.cli.TGetCatalogsResp;
import io.skep.thrift.cli.TGetColumnsReq;
import io.skep.thrift.cli.TGetColumnsResp;
import io.skep.thrift.cli.TGetCrossReferenceReq;
import io.skep.thrift.cli.TGetCrossReferenceResp;
import io.skep.thrift.cli.TGetFunctionsReq;
import io.skep.thrift.cli.TGetFunctionsResp;
import io.skep.thrift.cli.TGetInfoType;
import io.skep.thrift.cli.TGetPrimaryKeysReq;
import io.skep.thrift.cli.TGetPrimaryKeysResp;
import io.skep.thrift.cli.TGetSchemasReq;
import io.skep.thrift.cli.TGetSchemasResp;
import io.skep.thrift.cli.TGetTableTypesReq;
import io.skep.thrift.cli.TGetTableTypesResp;
import io.skep.thrift.cli.TGetTablesReq;
import io.skep.thrift.cli.TGetTablesResp;
import io.skep.thrift.cli.TGetTypeInfoReq;
import io.skep.thrift.cli.TGetTypeInfoResp;
import io.skep.thrift.cli.TOperationHandle;
import io.skep.thrift.cli.TStatus;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a server says of itself and of its catalog. */
final class SkepDatabaseMetaData extends AbsentObjects {
  private static final String PRIMARY_KEYS =
      "TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME KEY_SEQ:SMALLINT PK_NAME";
  private static final String FOREIGN_KEYS =
      "PKTABLE_CAT PKTABLE_SCHEM PKTABLE_NAME PKCOLUMN_NAME FKTABLE_CAT FKTABLE_SCHEM FKTABLE_NAME"
          + " FKCOLUMN_NAME KEY_SEQ:SMALLINT UPDATE_RULE:SMALLINT DELETE_RULE:SMALLINT FK_NAME"
          + " PK_NAME DEFERRABILITY:SMALLINT";

  private final SkepConnection connection;
  private final RemoteSession session;

  SkepDatabaseMetaData(SkepConnection connection) {
    this.connection = connection;
    this.session = connection.session();
  }

  @Override
  public Connection getConnection() {
    return connection;
  }

  @Override
  public String getURL() {
    return session.url().toString();
  }

  @Override
  public String getUserName() {
    return session.url().user();
  }

  @Override
  public boolean isReadOnly() {
    return false;
  }

  @Override
  public String getDatabaseProductName() throws SQLException {
    return session.info(TGetInfoType.CLI_DBMS_NAME);
  }

  @Override
  public String getDatabaseProductVersion() throws SQLException {
    return session.info(TGetInfoType.CLI_DBMS_VER);
  }

  @Override
  public int getDatabaseMajorVersion() throws SQLException {
    return versionPart(0);
  }

  @Override
  public int getDatabaseMinorVersion() throws SQLException {
    return versionPart(1);
  }

  private int versionPart(int index) throws SQLException {
    String[] parts = getDatabaseProductVersion().split("\\D");
    return index < parts.length && !parts[index].isEmpty() ? Integer.parseInt(parts[index]) : 0;
  }

  @Override
  public String getSQLKeywords() throws SQLException {
    return session.info(TGetInfoType.CLI_ODBC_KEYWORDS);
  }

  @Override
  public boolean supportsTransactions() {
    return session.isSkep();
  }

  @Override
  public int getDefaultTransactionIsolation() {
    return connection.getTransactionIsolation();
  }

  @Override
  public boolean supportsTransactionIsolationLevel(int level) {
    return level == getDefaultTransactionIsolation();
  }

  @Override
  public ResultSet getCatalogs() throws SQLException {
    TGetCatalogsResp reply =
        session.call(client -> client.GetCatalogs(new TGetCatalogsReq(session.handle())));
    return results(reply.getStatus(), reply.getOperationHandle());
  }

  @Override
  public ResultSet getSchemas() throws SQLException {
    return getSchemas(null, null);
  }

  @Override
  public ResultSet getSchemas(@Nullable String catalog, @Nullable String schema)
      throws SQLException {
    TGetSchemasReq request = new TGetSchemasReq(session.handle()).setSchemaName(orAny(schema));
    TGetSchemasResp reply = session.call(client -> client.GetSchemas(request));
    return results(reply.getStatus(), reply.getOperationHandle());
  }

  @Override
  public ResultSet getTableTypes() throws SQLException {
    TGetTableTypesResp reply =
        session.call(client -> client.GetTableTypes(new TGetTableTypesReq(session.handle())));
    return results(reply.getStatus(), reply.getOperationHandle());
  }

  @Override
  public ResultSet getTables(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      String @Nullable [] types)
      throws SQLException {
    TGetTablesReq request =
        new TGetTablesReq(session.handle()).setSchemaName(orAny(schema)).setTableName(orAny(table));
    if (types != null) {
      request.setTableTypes(Arrays.asList(types));
    }
    TGetTablesResp reply = session.call(client -> client.GetTables(request));
    return results(reply.getStatus(), reply.getOperationHandle());
  }

  @Override
  public ResultSet getColumns(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      @Nullable String column)
      throws SQLException {
    TGetColumnsReq request =
        new TGetColumnsReq(session.handle())
            .setSchemaName(orAny(schema))
            .setTableName(orAny(table))
            .setColumnName(orAny(column));
    TGetColumnsResp reply = session.call(client -> client.GetColumns(request));
    return results(reply.getStatus(), reply.getOperationHandle());
  }

  @Override
  public ResultSet getFunctions(
      @Nullable String catalog, @Nullable String schema, @Nullable String function)
      throws SQLException {
    TGetFunctionsReq request =
        new TGetFunctionsReq(session.handle(), orAny(function)).setSchemaName(schema);
    TGetFunctionsResp reply = session.call(client -> client.GetFunctions(request));
    return results(reply.getStatus(), reply.getOperationHandle());
  }

  @Override
  public ResultSet getTypeInfo() throws SQLException {
    TGetTypeInfoResp reply =
        session.call(client -> client.GetTypeInfo(new TGetTypeInfoReq(session.handle())));
    return results(reply.getStatus(), reply.getOperationHandle());
  }

  @Override
  public ResultSet getPrimaryKeys(@Nullable String catalog, @Nullable String schema, String table)
      throws SQLException {
    if (hasNoKeys()) {
      return SkepResultSet.empty(PRIMARY_KEYS);
    }
    TGetPrimaryKeysReq request =
        new TGetPrimaryKeysReq(session.handle())
            .setSchemaName(orCurrent(schema))
            .setTableName(table);
    TGetPrimaryKeysResp reply = session.call(client -> client.GetPrimaryKeys(request));
    return results(reply.getStatus(), reply.getOperationHandle());
  }

  @Override
  public ResultSet getImportedKeys(@Nullable String catalog, @Nullable String schema, String table)
      throws SQLException {
    return getCrossReference(null, null, null, catalog, schema, table);
  }

  @Override
  public ResultSet getExportedKeys(@Nullable String catalog, @Nullable String schema, String table)
      throws SQLException {
    return getCrossReference(catalog, schema, table, null, null, null);
  }

  @Override
  public ResultSet getCrossReference(
      @Nullable String parentCatalog,
      @Nullable String parentSchema,
      @Nullable String parentTable,
      @Nullable String foreignCatalog,
      @Nullable String foreignSchema,
      @Nullable String foreignTable)
      throws SQLException {
    if (hasNoKeys()) {
      return SkepResultSet.empty(FOREIGN_KEYS);
    }
    TGetCrossReferenceReq request = new TGetCrossReferenceReq(session.handle());
    if (parentTable != null) {
      request.setParentSchemaName(orCurrent(parentSchema)).setParentTableName(parentTable);
    }
    if (foreignTable != null) {
      request.setForeignSchemaName(orCurrent(foreignSchema)).setForeignTableName(foreignTable);
    }
    TGetCrossReferenceResp reply = session.call(client -> client.GetCrossReference(request));
    return results(reply.getStatus(), reply.getOperationHandle());
  }

  /** What SHOW GRANT says of each table that matches; nothing on a server without grants. */
  @Override
  public ResultSet getTablePrivileges(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    try (ResultSet tables = getTables(catalog, schema, table, null);
        Statement statement = connection.createStatement()) {
      while (session.isSkep() && tables.next()) {
        String database = tables.getString("TABLE_SCHEM");
        String name = tables.getString("TABLE_NAME");
        String show =
            "SHOW GRANT ON TABLE "
                + Literals.identifier(database)
                + "."
                + Literals.identifier(name);
        try (ResultSet grants = statement.executeQuery(show)) {
          while (grants.next()) {
            rows.add(
                Arrays.asList(
                    null,
                    database,
                    name,
                    grants.getString("grantor"),
                    grants.getString("principal_name"),
                    grants.getString("privilege"),
                    grants.getBoolean("grant_option") ? "YES" : "NO"));
          }
        }
      }
    }
    return SkepResultSet.local(
        "TABLE_CAT TABLE_SCHEM TABLE_NAME GRANTOR GRANTEE PRIVILEGE IS_GRANTABLE", rows);
  }

  @Override
  public ResultSet getClientInfoProperties() {
    List<Object> application = Arrays.asList("ApplicationName", 1000, "", "The client's name");
    return SkepResultSet.local(
        "NAME MAX_LEN:INT DEFAULT_VALUE DESCRIPTION", Collections.singletonList(application));
  }

  /** Spark has no keys, and fails when it is asked for them. */
  private boolean hasNoKeys() throws SQLException {
    return session.isSpark();
  }

  private @Nullable String orCurrent(@Nullable String schema) throws SQLException {
    return schema == null ? connection.getSchema() : schema;
  }

  private static String orAny(@Nullable String pattern) {
    return pattern == null ? "%" : pattern;
  }

  private ResultSet results(@Nullable TStatus status, @Nullable TOperationHandle handle)
      throws SQLException {
    RemoteOperation operation = RemoteOperation.of(session, status, handle);
    RowCursor cursor =
        new RowCursor(new BatchFetcher(operation, Long.MAX_VALUE, 0)::next, Long.MAX_VALUE, true);
    return new SkepResultSet(
        null, SkepResultSetMetaData.of(operation.columns()), cursor, operation::close);
  }
}
