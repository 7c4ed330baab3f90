package io.skep.jdbc;

import io.skep.jdbc.wire.Errors;
import io.skep.jdbc.wire.RemoteOperation;
import io.skep.jdbc.wire.RemoteSession;
import java.sql.SQLException;

/** A connection's commit mode. Only Skep has transactions; other servers commit every statement. */
final class Transactions {
  private final RemoteSession session;
  private volatile boolean autoCommit = true;

  Transactions(RemoteSession session) {
    this.session = session;
  }

  boolean isAutoCommit() {
    return autoCommit;
  }

  void setAutoCommit(boolean value) throws SQLException {
    if (value != autoCommit) {
      send("SET AUTOCOMMIT " + value);
      autoCommit = value;
    }
  }

  void commit() throws SQLException {
    end("COMMIT");
  }

  void rollback() throws SQLException {
    if (!session.isSkep()) {
      throw Errors.unsupported("Rollback on Hive or Spark");
    }
    end("ROLLBACK");
  }

  private void end(String statement) throws SQLException {
    if (autoCommit) {
      throw new SQLException(statement + " needs auto-commit to be off", "25000");
    }
    send(statement);
  }

  private void send(String statement) throws SQLException {
    session.checkOpen();
    if (session.isSkep()) {
      RemoteOperation.run(session, statement);
    }
  }
}
