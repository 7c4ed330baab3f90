package io.skep.metastore.sql;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.json.Json;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;

/**
 * Runs the store's SQL. Writers take turns, so each transaction is serializable; readers never
 * wait. Statements and transactions that are run within a transaction join it. Work that is cut off
 * by a lost connection is tried again, and takes effect once.
 */
public final class SqlDatabase implements AutoCloseable {
  /** Makes a value from the current row. */
  public interface RowMapper<T> {
    T map(ResultSet row) throws SQLException;
  }

  private interface ConnectionWork<T> {
    T run(Connection connection) throws SQLException;
  }

  /** Carries a driver's failure through a transaction's own code. */
  private static final class SqlFailure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final SQLException failure;

    SqlFailure(SQLException failure) {
      super(failure);
      this.failure = failure;
    }
  }

  /** How many values one IN list may have. */
  public static final int LIST_LIMIT = 1000;

  private static final Duration RETRY_PAUSE = Duration.ofMillis(50);
  private static final Duration REQUEST_MEMORY = Duration.ofHours(1);
  private static final int REQUESTS_BETWEEN_PRUNES = 500;

  private final ScopedValue<Connection> transaction = ScopedValue.newInstance();
  // SQLite makes a waiting writer sleep and poll; the threads of one process can do better.
  private final ReentrantLock sqliteWriter = new ReentrantLock(true);
  private final AtomicLong requestCount = new AtomicLong();
  private final SqlDialect dialect;
  private final String description;
  private final Duration patience;
  private final HikariDataSource pool;

  /** Connects without looking at the schema: see {@link Schema}. */
  public SqlDatabase(Settings settings) {
    dialect = ConnectionPools.dialect(settings);
    description = ConnectionPools.describe(settings);
    patience = settings.get(MetastoreSettings.RETRY_TIMEOUT);
    try {
      pool = ConnectionPools.open(settings);
    } catch (HikariPool.PoolInitializationException e) {
      throw unavailable(e);
    }
  }

  /** Where the database is, without credentials. */
  public String description() {
    return description;
  }

  SqlDialect dialect() {
    return dialect;
  }

  /** {@code ?, ?, ?} */
  public static String placeholders(int count) {
    return String.join(", ", Collections.nCopies(count, "?"));
  }

  /** Runs a query. An argument that is a collection gives one parameter for each element. */
  public <T> List<T> list(String sql, RowMapper<T> mapper, @Nullable Object... arguments) {
    return run(
        connection -> {
          try (PreparedStatement statement = connection.prepareStatement(dialect.expand(sql))) {
            bind(statement, arguments);
            try (ResultSet rows = statement.executeQuery()) {
              List<T> values = new ArrayList<>();
              while (rows.next()) {
                values.add(mapper.map(rows));
              }
              return values;
            }
          }
        });
  }

  public <T> Optional<T> first(String sql, RowMapper<T> mapper, @Nullable Object... arguments) {
    return list(sql, mapper, arguments).stream().findFirst();
  }

  public List<String> strings(String sql, @Nullable Object... arguments) {
    return list(sql, row -> row.getString(1), arguments);
  }

  public List<Long> numbers(String sql, @Nullable Object... arguments) {
    return list(sql, row -> row.getLong(1), arguments);
  }

  /** Runs a query whose first column is a record as JSON. */
  public <T> List<T> documents(String sql, Class<T> type, @Nullable Object... arguments) {
    return list(sql, row -> Json.read(row.getString(1), type), arguments);
  }

  public boolean exists(String sql, @Nullable Object... arguments) {
    return !list(sql + " LIMIT 1", _ -> true, arguments).isEmpty();
  }

  /** Runs a statement, and gives the number of rows that it matched. */
  public int update(String sql, @Nullable Object... arguments) {
    return run(
        connection -> {
          try (PreparedStatement statement = connection.prepareStatement(dialect.expand(sql))) {
            bind(statement, arguments);
            return statement.executeUpdate();
          }
        });
  }

  /** Runs a statement once for each item, in few round trips. */
  public <T> void batch(String sql, List<T> items, Function<T, List<?>> arguments) {
    if (items.isEmpty()) {
      return;
    }
    run(
        connection -> {
          try (PreparedStatement statement = connection.prepareStatement(dialect.expand(sql))) {
            for (List<T> chunk : chunks(items)) {
              for (T item : chunk) {
                bind(statement, arguments.apply(item));
                statement.addBatch();
              }
              statement.executeBatch();
            }
            return true;
          }
        });
  }

  /** Splits values so that each part fits an IN list. */
  public static <T> List<List<T>> chunks(List<T> items) {
    return items.stream().gather(Gatherers.windowFixed(LIST_LIMIT)).toList();
  }

  /** The next number of a counter. None is given twice. */
  public long next(String counter) {
    return write(
        () -> {
          update("UPDATE skep_counters SET last_number = last_number + 1 WHERE name = ?", counter);
          return numbers("SELECT last_number FROM skep_counters WHERE name = ?", counter)
              .getFirst();
        });
  }

  /** The database's clock, which every process shares. */
  public Instant now() {
    return Instant.ofEpochMilli(numbers("SELECT {now}").getFirst());
  }

  public void change(Runnable work) {
    write(
        () -> {
          work.run();
          return true;
        });
  }

  /** Runs work as one durable transaction. It may be run again, so it should do nothing else. */
  public <T> T write(Supplier<T> work) {
    if (transaction.isBound() || dialect == SqlDialect.SQLITE) {
      return write(WriteMode.DURABLE, work);
    }
    // If the connection is lost during COMMIT, only the request's row can tell how it ended.
    String request = UUID.randomUUID().toString();
    List<T> results = new ArrayList<>();
    return write(
        WriteMode.DURABLE,
        () -> {
          if (results.isEmpty() || reply(request).isEmpty()) {
            results.add(work.get());
            remember(request, "");
          }
          return results.getLast();
        });
  }

  /** Runs work as one transaction. It must be harmless to commit it twice. */
  public <T> T write(WriteMode mode, Supplier<T> work) {
    if (transaction.isBound()) {
      return work.get();
    }
    if (dialect != SqlDialect.SQLITE) {
      return run(connection -> transact(connection, mode, work));
    }
    sqliteWriter.lock();
    try {
      return run(connection -> transact(connection, mode, work));
    } finally {
      sqliteWriter.unlock();
    }
  }

  /** Runs a client's request as one transaction, or gives its reply if it has run before. */
  public String once(String request, Supplier<String> work) {
    return write(
        WriteMode.DURABLE, () -> reply(request).orElseGet(() -> remember(request, work.get())));
  }

  /** Runs statements on one connection, with no transaction around them. */
  <T> T onOneConnection(Supplier<T> work) {
    return run(connection -> ScopedValue.where(transaction, connection).call(work::get));
  }

  /** Runs a statement, unless it fails with one of these vendor codes. */
  void execute(String sql, Set<Integer> harmlessCodes) {
    run(
        connection -> {
          try (Statement statement = connection.createStatement()) {
            statement.execute(dialect.expand(sql));
          } catch (SQLException e) {
            if (!harmlessCodes.contains(e.getErrorCode())) {
              throw e;
            }
          }
          return true;
        });
  }

  @Override
  public void close() {
    pool.close();
  }

  private Optional<String> reply(String request) {
    return first("SELECT reply FROM skep_requests WHERE id = ?", row -> row.getString(1), request);
  }

  private String remember(String request, String reply) {
    update("INSERT INTO skep_requests VALUES (?, {now}, ?)", request, reply);
    if (requestCount.getAndIncrement() % REQUESTS_BETWEEN_PRUNES == 0) {
      update("DELETE FROM skep_requests WHERE made < {now} - ?", REQUEST_MEMORY.toMillis());
    }
    return reply;
  }

  private <T> T transact(Connection connection, WriteMode mode, Supplier<T> work)
      throws SQLException {
    boolean committed = false;
    try (Statement statement = connection.createStatement()) {
      dialect.begin(connection, mode);
      T result = ScopedValue.where(transaction, connection).call(work::get);
      statement.execute("COMMIT");
      committed = true;
      return result;
    } finally {
      if (!committed) {
        rollBack(connection);
      }
    }
  }

  private void rollBack(Connection connection) {
    try (Statement statement = connection.createStatement()) {
      statement.execute("ROLLBACK");
    } catch (SQLException _) {
      pool.evictConnection(connection);
    }
  }

  private <T> T run(ConnectionWork<T> work) {
    if (transaction.isBound()) {
      try {
        return work.run(transaction.get());
      } catch (SQLException e) {
        throw new SqlFailure(e);
      }
    }
    long start = System.nanoTime();
    while (true) {
      SQLException failure;
      try (Connection connection = pool.getConnection()) {
        return work.run(connection);
      } catch (SqlFailure e) {
        failure = e.failure;
      } catch (SQLException e) {
        failure = e;
      }
      if (!dialect.isPassing(failure) || System.nanoTime() - start > patience.toNanos()) {
        throw unavailable(failure);
      }
      LockSupport.parkNanos(RETRY_PAUSE.toNanos());
    }
  }

  private SkepException unavailable(Exception failure) {
    // The pool's own exceptions say only that it gave up.
    boolean fromPool =
        failure instanceof SQLTransientConnectionException
            || failure instanceof HikariPool.PoolInitializationException;
    Throwable cause = fromPool ? Objects.requireNonNullElse(failure.getCause(), failure) : failure;
    return new SkepException(
        ErrorCode.METASTORE_UNAVAILABLE,
        "The metastore's database at %s failed: %s"
            .formatted(
                description, String.valueOf(cause.getMessage()).lines().findFirst().orElse("")),
        failure);
  }

  private static void bind(PreparedStatement statement, @Nullable Object... arguments)
      throws SQLException {
    int index = 1;
    for (Object argument : arguments) {
      if (argument instanceof Collection<?> values) {
        for (Object value : values) {
          statement.setObject(index++, value);
        }
      } else {
        statement.setObject(index++, argument);
      }
    }
  }
}
