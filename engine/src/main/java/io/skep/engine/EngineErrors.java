package io.skep.engine;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;

/** The errors that read the same whichever engine meets them. */
public final class EngineErrors {
  private EngineErrors() {}

  public static SkepException overflow(String what) {
    return SkepException.strict(
        ErrorCode.NUMERIC_OVERFLOW, "Numeric overflow: " + what + " does not fit its type");
  }

  public static SkepException severalRows() {
    return new SkepException(
        ErrorCode.INVALID_VALUE, "Scalar subquery expression returns more than one row");
  }

  public static SkepException notOnSpark(String what) {
    return new SkepException(
        ErrorCode.NOT_SUPPORTED,
        "The Spark engine does not run "
            + what
            + ". Set hive.execution.engine=local for this statement");
  }
}
