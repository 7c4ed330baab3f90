package io.skep.engine.duckdb.capi;

import static java.util.Objects.requireNonNull;

/** An error in DuckDB's own words, which are not for users. */
public final class DuckDbException extends RuntimeException {
  private static final long serialVersionUID = 1;

  DuckDbException(long message) {
    super(message == 0 ? "Unknown Error: no message" : Memory.getString(message));
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
