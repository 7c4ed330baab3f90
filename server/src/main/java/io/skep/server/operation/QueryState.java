package io.skep.server.operation;

import io.skep.core.error.SkepException;
import org.jspecify.annotations.Nullable;

/** Where a statement is. It may move between the first two, and never leaves one of the others. */
public enum QueryState {
  RUNNING,
  QUEUED,
  FINISHED,
  FAILED,
  CANCELED,
  TIMED_OUT;

  public boolean hasEnded() {
    return this != RUNNING && this != QUEUED;
  }

  static QueryState after(@Nullable SkepException failure) {
    if (failure == null) {
      return FINISHED;
    }
    return switch (failure.code()) {
      case CANCELED -> CANCELED;
      case TIMED_OUT -> TIMED_OUT;
      default -> FAILED;
    };
  }
}
