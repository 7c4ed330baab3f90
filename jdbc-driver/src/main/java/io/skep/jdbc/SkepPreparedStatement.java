package io.skep.jdbc;

import io.skep.jdbc.sql.Escapes;
import io.skep.jdbc.sql.Literals;
import io.skep.jdbc.sql.Template;
import io.skep.jdbc.wire.RemoteOperation;
import io.skep.jdbc.wire.RemoteSession;
import java.sql.ParameterMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement with parameters. The protocol has none, so they are sent as literals. */
final class SkepPreparedStatement extends ParameterSetters {
  private final RemoteSession session;
  private final Template template;
  private final @Nullable String[] literals;

  SkepPreparedStatement(SkepConnection connection, int resultSetType, String sql)
      throws SQLException {
    super(connection, resultSetType);
    session = connection.session();
    template = new Template(sql);
    literals = new String[template.parameterCount()];
  }

  @Override
  public void setObject(int index, @Nullable Object value) throws SQLException {
    checkOpen();
    if (index < 1 || index > literals.length) {
      throw new SQLException("There is no parameter " + index + " of " + literals.length, "07009");
    }
    literals[index - 1] = Literals.of(value);
  }

  @Override
  public void clearParameters() {
    Arrays.fill(literals, null);
  }

  /** Escapes are rewritten last, since one may repeat or reorder the parameters in it. */
  private String render(boolean allowUnset) throws SQLException {
    List<String> values = new ArrayList<>();
    for (String literal : literals) {
      if (literal == null && !allowUnset) {
        throw new SQLException("Parameter " + (values.size() + 1) + " has no value", "07001");
      }
      values.add(literal == null ? template.placeholder(values.size()) : literal);
    }
    return Escapes.rewrite(template.render(values));
  }

  @Override
  String translate(String sql) throws SQLException {
    throw new SQLException("A prepared statement cannot run other text", "HY010");
  }

  @Override
  public boolean execute() throws SQLException {
    return run(render(false));
  }

  @Override
  public ResultSet executeQuery() throws SQLException {
    return query(render(false));
  }

  @Override
  public long executeLargeUpdate() throws SQLException {
    return update(render(false));
  }

  @Override
  public int executeUpdate() throws SQLException {
    return narrow(executeLargeUpdate());
  }

  @Override
  public void addBatch() throws SQLException {
    enqueue(render(false));
  }

  /** Before a query has run, it is submitted for its columns and then closed, which stops it. */
  @Override
  public @Nullable ResultSetMetaData getMetaData() throws SQLException {
    ResultSet results = getResultSet();
    if (results != null || !template.isQuery()) {
      return results == null ? null : results.getMetaData();
    }
    RemoteOperation operation = RemoteOperation.execute(session, render(true), getQueryTimeout());
    try {
      if (session.isSpark()) {
        // Spark knows a query's columns only once it has run.
        operation.await();
      }
      return SkepResultSetMetaData.of(operation.columns());
    } finally {
      operation.close();
    }
  }

  @Override
  public ParameterMetaData getParameterMetaData() {
    return new SkepParameterMetaData(literals.length);
  }
}
