package io.skep.jdbc.wire;

import io.skep.thrift.cli.TStatus;
import io.skep.thrift.cli.TStatusCode;
import java.net.UnknownHostException;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.SQLInvalidAuthorizationSpecException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.sql.SQLTransactionRollbackException;
import org.jspecify.annotations.Nullable;

/** Turns the server's failures into the SQLException that their SQLSTATE calls for. */
public final class Errors {
  private Errors() {}

  public static SQLFeatureNotSupportedException unsupported(String what) {
    return new SQLFeatureNotSupportedException(what + " is not supported", "0A000");
  }

  static void check(@Nullable TStatus reported) throws SQLException {
    TStatus status = present(reported);
    TStatusCode code = status.getStatusCode();
    if (code == TStatusCode.ERROR_STATUS || code == TStatusCode.INVALID_HANDLE_STATUS) {
      throw of(status.getErrorMessage(), status.getSqlState(), status.getErrorCode());
    }
  }

  /** A field that a reply must have. */
  public static <T> T present(@Nullable T field) throws SQLException {
    if (field == null) {
      throw new SQLException("The server's reply lacks a part that the protocol requires", "HY000");
    }
    return field;
  }

  static SQLException of(@Nullable String text, @Nullable String sqlState, int code) {
    String message = text == null ? "The server gave no reason for its failure" : text;
    String state = sqlState == null || sqlState.length() < 2 ? "HY000" : sqlState;
    if (state.equals("HYT00")) {
      return new SQLTimeoutException(message, state, code);
    }
    switch (state.substring(0, 2)) {
      case "08":
        // Hive says 08S01 of any failed statement, and pools would take it for a lost connection.
        return new SQLException(message, "HY000", code);
      case "0A":
        return new SQLFeatureNotSupportedException(message, state, code);
      case "22":
        return new SQLDataException(message, state, code);
      case "23":
        return new SQLIntegrityConstraintViolationException(message, state, code);
      case "28":
        return new SQLInvalidAuthorizationSpecException(message, state, code);
      case "40":
        return new SQLTransactionRollbackException(message, state, code);
      case "42":
        return new SQLSyntaxErrorException(message, state, code);
      default:
        return new SQLException(message, state, code);
    }
  }

  /** The innermost cause's message, which is the one that says what happened. */
  static String describe(Throwable failure) {
    Throwable root = failure;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    String message = root.getMessage();
    return message == null || root instanceof UnknownHostException ? root.toString() : message;
  }
}
