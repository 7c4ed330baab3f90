package io.skep.engine.spark;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.engine.EngineErrors;
import io.skep.engine.cluster.Reply;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.SparkThrowable;

/** Puts Spark's errors in users' terms. Its SQL stays in its log. */
final class SparkFailures {
  private static final Pattern OVERFLOW = Pattern.compile(".*(OVERFLOW|OUT_OF_RANGE).*");
  private static final Pattern UNSUPPORTED =
      Pattern.compile(
          ".*(UNSUPPORTED|INVALID_ORDERING_TYPE|NOT_ORDERABLE|NON_DETERMINISTIC|NONDETERMINISTIC).*");

  private SparkFailures() {}

  static Reply.Failed translate(Throwable failure, String queryId) {
    List<Throwable> causes =
        Stream.iterate(failure, Objects::nonNull, Throwable::getCause).toList();
    SkepException error =
        causes.reversed().stream()
            .flatMap(cause -> known(cause).stream())
            .findFirst()
            .orElseGet(
                () ->
                    new SkepException(
                        ErrorCode.INTERNAL,
                        "Spark failed to run the query (%s). Its log has the details, under %s"
                            .formatted(causes.getLast().getClass().getSimpleName(), queryId)));
    return new Reply.Failed(error.code(), error.getMessage());
  }

  private static Optional<SkepException> known(Throwable cause) {
    if (cause instanceof SkepException own) {
      return Optional.of(own);
    }
    String condition =
        cause instanceof SparkThrowable spark ? String.valueOf(spark.getCondition()) : "";
    if (OVERFLOW.matcher(condition).matches()) {
      return Optional.of(EngineErrors.overflow("a result"));
    }
    // Every name that Skep writes exists, but Spark looks for one only a level out.
    if (condition.startsWith("UNRESOLVED_COLUMN")) {
      return Optional.of(
          EngineErrors.notOnSpark("a subquery that uses a column from two levels out"));
    }
    if (condition.equals("SCALAR_SUBQUERY_TOO_MANY_ROWS")) {
      return Optional.of(EngineErrors.severalRows());
    }
    return UNSUPPORTED.matcher(condition).matches()
        ? Optional.of(EngineErrors.notOnSpark("a query of this form (" + condition + ")"))
        : Optional.empty();
  }
}
