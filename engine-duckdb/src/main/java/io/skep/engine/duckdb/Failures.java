package io.skep.engine.duckdb;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.engine.EngineErrors;
import io.skep.engine.duckdb.capi.DuckDbException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts DuckDB's errors in users' terms. Its SQL, and its names for things, stay in the log. */
final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);
  private static final int MAX_LOGGED_SQL = 20_000;
  private static final Pattern OVERFLOW = Pattern.compile("Overflow in (\\w+) of .*\\((.+ .+)\\)");
  private static final Pattern NUMBER = Pattern.compile("value \"?(-?[\\d.]+(?:e[-+]?\\d+)?)");
  private static final Pattern FILE = Pattern.compile("[\"'](/[^\"']+)[\"']");

  private Failures() {}

  static SkepException translate(DuckDbException error, String sql, TaskContext task) {
    String message = error.getMessage().lines().findFirst().orElse("");
    int colon = message.indexOf(" Error: ");
    String kind = colon < 0 ? "" : message.substring(0, colon);
    String detail = colon < 0 ? message : message.substring(colon + " Error: ".length());
    if (detail.startsWith("More than one row returned by a subquery")) {
      return EngineErrors.severalRows();
    }
    return switch (kind) {
      case "Out of Range", "Conversion" -> overflow(detail);
      case "Out of Memory" -> outOfMemory(detail, error);
      case "IO" -> new SkepException(ErrorCode.IO_ERROR, detail, error);
      case "Invalid Input" ->
          new SkepException(
              FILE.matcher(detail).find() ? ErrorCode.BAD_FILE : ErrorCode.INVALID_VALUE,
              detail,
              error);
      case "INTERRUPT" -> new SkepException(ErrorCode.CANCELED, "The query was stopped");
      default -> unexpected(kind, error, sql, task);
    };
  }

  /** Whether DuckDB's own file reader could be what failed. */
  static boolean mayBeAboutAFile(SkepException error) {
    return error.getCause() instanceof DuckDbException
        && error.code() != ErrorCode.OUT_OF_RESOURCES;
  }

  /** What a Java function or reader threw, as an exception that may be thrown on. */
  static RuntimeException rethrown(Throwable failure) {
    return switch (failure) {
      case RuntimeException unchecked -> unchecked;
      case OutOfMemoryError _ ->
          new SkepException(
              ErrorCode.OUT_OF_RESOURCES,
              "The query ran out of Java memory ("
                  + failure.getMessage()
                  + "). Make its groups or values smaller, or give the server a larger heap",
              failure);
      case StackOverflowError _ ->
          new SkepException(
              ErrorCode.LIMIT_EXCEEDED, "A function or the query nests too deep", failure);
      default -> new SkepException(ErrorCode.INTERNAL, "The query failed: " + failure, failure);
    };
  }

  private static SkepException overflow(String detail) {
    Matcher operation = OVERFLOW.matcher(detail);
    Matcher number = NUMBER.matcher(detail);
    String what = "a result";
    if (operation.find()) {
      what = "the " + operation.group(1) + " " + operation.group(2);
    } else if (number.find()) {
      what = "the value " + number.group(1);
    }
    return EngineErrors.overflow(what);
  }

  private static SkepException outOfMemory(String detail, DuckDbException error) {
    return new SkepException(
        ErrorCode.OUT_OF_RESOURCES,
        detail.contains("offload")
            ? "The query filled the disk of the state directory, to which it spills"
            : "The query needs more memory than "
                + DuckDbSettings.MEMORY.key()
                + " allows, even with spilling to disk. Raise the setting, or run fewer queries at"
                + " once",
        error);
  }

  private static SkepException unexpected(
      String kind, DuckDbException error, String sql, TaskContext task) {
    LOG.warn(
        "Query {} failed in the engine: {}\n{}",
        task.queryId(),
        error.getMessage(),
        sql.substring(0, Math.min(sql.length(), MAX_LOGGED_SQL)));
    String where = ". The server's log has the details, under " + task.queryId();
    return kind.equals("Not implemented")
        ? new SkepException(
            ErrorCode.NOT_SUPPORTED, "The engine cannot run a query of this form" + where, error)
        : new SkepException(
            ErrorCode.INTERNAL, "The engine failed to run the query" + where, error);
  }
}
