package io.skep.jdbc;

import io.skep.jdbc.sql.Escapes;
import io.skep.jdbc.sql.Literals;
import io.skep.jdbc.value.SqlArray;
import io.skep.jdbc.value.SqlStruct;
import io.skep.jdbc.wire.Errors;
import io.skep.jdbc.wire.RemoteOperation;
import io.skep.jdbc.wire.RemoteSession;
import io.skep.thrift.cli.TSetClientInfoReq;
import java.sql.Array;
import java.sql.Blob;
import java.sql.CallableStatement;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLClientInfoException;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.SQLXML;
import java.sql.Savepoint;
import java.sql.Statement;
import java.sql.Struct;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A session on a server. */
final class SkepConnection extends Unwrappable implements Connection {
  private final RemoteSession session;
  private final Transactions transactions;
  private final Properties clientInfo = new Properties();
  private @Nullable SQLWarning warnings;
  private boolean readOnly;

  SkepConnection(RemoteSession session) {
    this.session = session;
    this.transactions = new Transactions(session);
  }

  RemoteSession session() {
    return session;
  }

  @Override
  public Statement createStatement() throws SQLException {
    return createStatement(ResultSet.TYPE_FORWARD_ONLY, ResultSet.CONCUR_READ_ONLY);
  }

  @Override
  public Statement createStatement(int type, int concurrency) throws SQLException {
    return new SkepStatement(this, supportedType(type, concurrency));
  }

  @Override
  public Statement createStatement(int type, int concurrency, int holdability) throws SQLException {
    return createStatement(type, concurrency);
  }

  @Override
  public PreparedStatement prepareStatement(String sql) throws SQLException {
    return prepareStatement(sql, ResultSet.TYPE_FORWARD_ONLY, ResultSet.CONCUR_READ_ONLY);
  }

  @Override
  public PreparedStatement prepareStatement(String sql, int type, int concurrency)
      throws SQLException {
    return new SkepPreparedStatement(this, supportedType(type, concurrency), sql);
  }

  @Override
  public PreparedStatement prepareStatement(String sql, int type, int concurrency, int holdability)
      throws SQLException {
    return prepareStatement(sql, type, concurrency);
  }

  @Override
  public PreparedStatement prepareStatement(String sql, int generatedKeys) throws SQLException {
    return prepareStatement(sql);
  }

  @Override
  public PreparedStatement prepareStatement(String sql, int[] keyColumns) throws SQLException {
    return prepareStatement(sql);
  }

  @Override
  public PreparedStatement prepareStatement(String sql, String[] keyColumns) throws SQLException {
    return prepareStatement(sql);
  }

  /** JDBC asks for the nearest kind of result set that there is, and a warning. */
  private int supportedType(int type, int concurrency) throws SQLException {
    session.checkOpen();
    if (type == ResultSet.TYPE_SCROLL_SENSITIVE || concurrency != ResultSet.CONCUR_READ_ONLY) {
      warn("Result sets are read-only, and do not see later changes");
    }
    return type == ResultSet.TYPE_FORWARD_ONLY ? type : ResultSet.TYPE_SCROLL_INSENSITIVE;
  }

  @Override
  public String nativeSQL(String sql) throws SQLException {
    return Escapes.rewrite(sql);
  }

  @Override
  public void setAutoCommit(boolean autoCommit) throws SQLException {
    session.checkOpen();
    if (!autoCommit && !session.isSkep()) {
      warn("This server has no transactions: it commits every statement");
    }
    transactions.setAutoCommit(autoCommit);
  }

  @Override
  public boolean getAutoCommit() {
    return transactions.isAutoCommit();
  }

  @Override
  public void commit() throws SQLException {
    transactions.commit();
  }

  @Override
  public void rollback() throws SQLException {
    transactions.rollback();
  }

  @Override
  public void rollback(Savepoint savepoint) throws SQLException {
    throw Errors.unsupported("A savepoint");
  }

  @Override
  public void setTransactionIsolation(int level) throws SQLException {
    if (level == TRANSACTION_SERIALIZABLE) {
      throw Errors.unsupported("Serializable isolation");
    }
  }

  /** Snapshot isolation has no constant of its own; this is the nearest. */
  @Override
  public int getTransactionIsolation() {
    return session.isSkep() ? TRANSACTION_REPEATABLE_READ : TRANSACTION_NONE;
  }

  @Override
  public void close() {
    session.close();
  }

  @Override
  public void abort(Executor executor) {
    session.abort();
  }

  @Override
  public boolean isClosed() {
    return session.isClosed();
  }

  @Override
  public boolean isValid(int seconds) throws SQLException {
    return session.ping(
        (int) Math.min(Integer.MAX_VALUE, 1000L * notNegative(seconds, "The timeout")));
  }

  @Override
  public void setNetworkTimeout(Executor executor, int millis) throws SQLException {
    session.checkOpen();
    session.setTimeoutMillis(notNegative(millis, "The timeout"));
  }

  @Override
  public int getNetworkTimeout() {
    return session.timeoutMillis();
  }

  @Override
  public DatabaseMetaData getMetaData() throws SQLException {
    session.checkOpen();
    return new SkepDatabaseMetaData(this);
  }

  /** As JDBC allows, this is a hint that changes nothing. */
  @Override
  public void setReadOnly(boolean value) {
    readOnly = value;
  }

  @Override
  public boolean isReadOnly() {
    return readOnly;
  }

  /** There are no catalogs, in which case JDBC asks that this be ignored. */
  @Override
  public void setCatalog(String catalog) {}

  @Override
  public String getCatalog() {
    return "";
  }

  @Override
  public void setSchema(String schema) throws SQLException {
    RemoteOperation.run(session, "USE " + Literals.identifier(schema));
  }

  @Override
  public @Nullable String getSchema() throws SQLException {
    try (Statement statement = createStatement();
        ResultSet database = statement.executeQuery("SELECT current_database()")) {
      return database.next() ? database.getString(1) : null;
    }
  }

  @Override
  public @Nullable SQLWarning getWarnings() {
    return warnings;
  }

  @Override
  public void clearWarnings() {
    warnings = null;
  }

  /** Only the latest warning is kept, as a pool may never clear them. */
  private void warn(String message) {
    warnings = new SQLWarning(message, "01000");
  }

  @Override
  public Map<String, Class<?>> getTypeMap() {
    return new HashMap<>();
  }

  @Override
  public void setTypeMap(Map<String, Class<?>> map) throws SQLException {
    if (!map.isEmpty()) {
      throw Errors.unsupported("A type map");
    }
  }

  /** Results are spooled on the server, so they always outlive a commit. */
  @Override
  public void setHoldability(int holdability) {}

  @Override
  public int getHoldability() {
    return ResultSet.HOLD_CURSORS_OVER_COMMIT;
  }

  @Override
  public void setClientInfo(String name, @Nullable String value) throws SQLClientInfoException {
    Properties changed = getClientInfo();
    changed.compute(name, (key, old) -> value);
    setClientInfo(changed);
  }

  @Override
  public void setClientInfo(Properties properties) throws SQLClientInfoException {
    Map<String, String> values = new HashMap<>();
    properties
        .stringPropertyNames()
        .forEach(name -> values.put(name, properties.getProperty(name, "")));
    clientInfo.clear();
    clientInfo.putAll(values);
    try {
      session.call(
          client ->
              client.SetClientInfo(
                  new TSetClientInfoReq(session.handle()).setConfiguration(values)));
    } catch (SQLException e) {
      if (session.isClosed()) {
        throw new SQLClientInfoException(
            e.getMessage(), e.getSQLState(), Collections.emptyMap(), e);
      }
      warn("This server takes no client information");
    }
  }

  @Override
  public @Nullable String getClientInfo(String name) {
    return clientInfo.getProperty(name);
  }

  @Override
  public Properties getClientInfo() {
    return (Properties) clientInfo.clone();
  }

  @Override
  public Array createArrayOf(String typeName, Object[] elements) {
    return new SqlArray(null, elements);
  }

  /** The fields get the names that HiveQL's {@code struct} gives them. */
  @Override
  public Struct createStruct(String typeName, Object[] attributes) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    for (Object attribute : attributes) {
      fields.put("col" + (fields.size() + 1), attribute);
    }
    return new SqlStruct(fields);
  }

  @Override
  public CallableStatement prepareCall(String sql) throws SQLException {
    throw Errors.unsupported("A stored procedure");
  }

  @Override
  public CallableStatement prepareCall(String sql, int type, int concurrency) throws SQLException {
    throw Errors.unsupported("A stored procedure");
  }

  @Override
  public CallableStatement prepareCall(String sql, int type, int concurrency, int holdability)
      throws SQLException {
    throw Errors.unsupported("A stored procedure");
  }

  @Override
  public Savepoint setSavepoint() throws SQLException {
    throw Errors.unsupported("A savepoint");
  }

  @Override
  public Savepoint setSavepoint(String name) throws SQLException {
    throw Errors.unsupported("A savepoint");
  }

  @Override
  public void releaseSavepoint(Savepoint savepoint) throws SQLException {
    throw Errors.unsupported("A savepoint");
  }

  @Override
  public Clob createClob() throws SQLException {
    throw Errors.unsupported("createClob");
  }

  @Override
  public Blob createBlob() throws SQLException {
    throw Errors.unsupported("createBlob");
  }

  @Override
  public NClob createNClob() throws SQLException {
    throw Errors.unsupported("createNClob");
  }

  @Override
  public SQLXML createSQLXML() throws SQLException {
    throw Errors.unsupported("createSQLXML");
  }
}
