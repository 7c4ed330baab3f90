package io.skep.server.transaction;

import io.skep.core.catalog.TableName;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.server.Services;
import io.skep.server.catalog.SessionCatalog;
import io.skep.server.session.Session;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides which transaction each of a session's statements runs in. */
public final class SessionTransaction implements AutoCloseable {
  /** How the open transaction came to be. */
  private enum Origin {
    AUTOCOMMIT_OFF,
    STARTED,
    STARTED_READ_ONLY
  }

  private final TransactionManager manager;
  private final String user;
  private final TemporaryWriteIds temporary;
  private boolean autocommit = true;
  private @Nullable Transaction open;
  private Origin origin = Origin.AUTOCOMMIT_OFF;

  private SessionTransaction(Session session, Services services) {
    this.manager = services.transactions();
    this.user = session.user();
    this.temporary = new TemporaryWriteIds(SessionCatalog.of(session, services)::isTemporary);
  }

  public static SessionTransaction of(Session session, Services services) {
    return session.state(SessionTransaction.class, () -> new SessionTransaction(session, services));
  }

  /** Runs a statement in the session's transaction, or else in one of its own. */
  public <T> T read(Function<Transaction, T> statement) {
    Transaction current = current();
    return current == null ? alone(statement) : statement.apply(current);
  }

  /**
   * Runs a statement that writes transactional tables. In a transaction of its own it is run again
   * when it loses to another writer, and then waits its turn among the other losers.
   *
   * @param contended whether it would conflict with any other of its kind, and so queues at once
   */
  public <T> T write(
      Set<TableName> tables,
      boolean contended,
      TaskContext task,
      Function<Transaction, T> statement) {
    Transaction current = current();
    if (current != null) {
      requireWritable();
      return statement.apply(current);
    }
    int retries = task.settings().get(TransactionSettings.RETRIES);
    if (contended) {
      return inTurn(tables, retries, task, statement);
    }
    try {
      return alone(statement);
    } catch (SkepException e) {
      noteRetry(e, retries, task);
      return inTurn(tables, retries - 1, task, statement);
    }
  }

  /** Lets a statement write what no rollback can undo, unless the user has asked to be able to. */
  public synchronized void permitPlainWrite(String target, TaskContext task) {
    if (open != null && origin != Origin.AUTOCOMMIT_OFF) {
      throw new SkepException(
          ErrorCode.INVALID_OPERATION,
          target
              + " is not transactional, so a write to it could not be rolled back. COMMIT or ROLLBACK first");
    }
    if (!autocommit) {
      task.log()
          .accept(
              "WARN  : " + target + " is not transactional, so this write takes effect at once");
    }
  }

  synchronized void start(boolean readOnly) {
    if (open != null && (origin != Origin.AUTOCOMMIT_OFF || open.id() != 0)) {
      throw new SkepException(
          ErrorCode.INVALID_OPERATION,
          "Transaction " + open.id() + " is already open. COMMIT or ROLLBACK first");
    }
    Transaction started = new Transaction(manager, user, temporary);
    started.begin();
    open = started;
    origin = readOnly ? Origin.STARTED_READ_ONLY : Origin.STARTED;
  }

  synchronized void commit() {
    try (Transaction ending = open) {
      open = null;
      if (ending != null) {
        ending.commit();
      }
    }
  }

  /** As JDBC has it, turning auto-commit on commits the open transaction. */
  synchronized void setAutocommit(boolean on) {
    boolean wasOff = !autocommit;
    autocommit = on;
    if (on && wasOff) {
      commit();
    }
  }

  /** Rolls back the open transaction, if there is one. */
  @Override
  public synchronized void close() {
    if (open != null) {
      open.close();
      open = null;
    }
  }

  private synchronized @Nullable Transaction current() {
    if (open == null && !autocommit) {
      open = new Transaction(manager, user, temporary);
      origin = Origin.AUTOCOMMIT_OFF;
    }
    return open;
  }

  private synchronized void requireWritable() {
    if (origin == Origin.STARTED_READ_ONLY) {
      throw new SkepException(ErrorCode.INVALID_OPERATION, "The transaction was started READ ONLY");
    }
  }

  private <T> T inTurn(
      Set<TableName> tables, int retries, TaskContext task, Function<Transaction, T> statement) {
    try (WriteJournal.Lease _ = manager.awaitTurn(tables, task.cancellation())) {
      for (int left = retries; ; left--) {
        try {
          return alone(statement);
        } catch (SkepException e) {
          noteRetry(e, left, task);
        }
      }
    }
  }

  private <T> T alone(Function<Transaction, T> statement) {
    try (Transaction transaction = new Transaction(manager, user, temporary)) {
      T result = statement.apply(transaction);
      transaction.commit();
      return result;
    }
  }

  private static void noteRetry(SkepException failure, int retriesLeft, TaskContext task) {
    if (failure.code() != ErrorCode.WRITE_CONFLICT || retriesLeft <= 0) {
      throw failure;
    }
    task.cancellation().check();
    task.log().accept("Running the statement again: " + failure.getMessage());
  }
}
