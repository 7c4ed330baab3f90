package io.skep.jdbc;

import io.skep.jdbc.wire.Errors;
import io.skep.jdbc.wire.RemoteOperation;
import io.skep.jdbc.wire.RemoteSession;
import java.sql.SQLException;

/** A connection's commit mode. A transaction starts with the first statement that needs one. */
final class Transactions {
  private final RemoteSession session;
  private boolean autoCommit = true;
  private boolean open;

  Transactions(RemoteSession session) {
    this.session = session;
  }

  synchronized boolean isAutoCommit() {
    return autoCommit;
  }

  synchronized void setAutoCommit(boolean value) throws SQLException {
    if (value && !autoCommit) {
      commit();
    }
    autoCommit = value;
  }

  synchronized void beforeStatement() throws SQLException {
    if (!autoCommit && !open && session.isSkep()) {
      RemoteOperation.run(session, "START TRANSACTION");
      open = true;
    }
  }

  synchronized void commit() throws SQLException {
    end("COMMIT");
  }

  synchronized void rollback() throws SQLException {
    if (!session.isSkep()) {
      throw Errors.unsupported("Rollback on Hive or Spark");
    }
    end("ROLLBACK");
  }

  private void end(String statement) throws SQLException {
    session.checkOpen();
    if (autoCommit) {
      throw new SQLException(statement + " needs auto-commit to be off", "25000");
    }
    if (open) {
      open = false;
      RemoteOperation.run(session, statement);
    }
  }
}
