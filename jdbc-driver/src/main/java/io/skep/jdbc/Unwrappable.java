package io.skep.jdbc;

import java.sql.SQLException;
import java.sql.Wrapper;

/** JDBC's {@link Wrapper}, for objects that wrap nothing. */
public abstract class Unwrappable implements Wrapper {
  Unwrappable() {}

  @Override
  public final <T> T unwrap(Class<T> type) throws SQLException {
    if (!isWrapperFor(type)) {
      throw new SQLException(getClass().getSimpleName() + " is not a " + type.getName(), "HY000");
    }
    return type.cast(this);
  }

  @Override
  public final boolean isWrapperFor(Class<?> type) {
    return type.isInstance(this);
  }

  static int notNegative(int value, String name) throws SQLException {
    if (value < 0) {
      throw new SQLException(name + " must not be negative", "HY024");
    }
    return value;
  }
}
