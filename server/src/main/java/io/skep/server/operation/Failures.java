package io.skep.server.operation;

import static java.util.Objects.requireNonNull;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever a statement throws into an error that its user can read. */
public final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

  private Failures() {}

  /**
   * The error for a client. One that is Skep's own fault is logged with its stack trace.
   *
   * @param subject names what failed in that log line, such as a query's id
   */
  public static SkepException explain(Throwable fault, String subject) {
    return switch (fault) {
      case SkepException known when known.code() != ErrorCode.INTERNAL -> known;
      case CompletionException wrapper when wrapper.getCause() != null ->
          explain(requireNonNull(wrapper.getCause()), subject);
      case UncheckedIOException io ->
          new SkepException(ErrorCode.IO_ERROR, String.valueOf(io.getMessage()), io);
      case StackOverflowError _ ->
          new SkepException(ErrorCode.LIMIT_EXCEEDED, "The statement is nested too deeply");
      case OutOfMemoryError memory ->
          new SkepException(
              ErrorCode.OUT_OF_RESOURCES, "The server is out of memory: " + memory.getMessage());
      default -> {
        LOG.error("{} failed", subject, fault);
        yield fault instanceof SkepException internal
            ? internal
            : new SkepException(
                ErrorCode.INTERNAL,
                "Internal error (%s); the server's log has the details under %s"
                    .formatted(fault, subject));
      }
    };
  }
}
