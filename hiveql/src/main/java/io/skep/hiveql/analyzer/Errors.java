package io.skep.hiveql.analyzer;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.syntax.Node;
import java.util.function.Supplier;

/** Makes the analyzer's errors, and gives those of the function catalog their positions. */
final class Errors {
  private Errors() {}

  static SkepException invalid(Node where, String message) {
    return new SkepException(ErrorCode.INVALID_STATEMENT, where.position(), message);
  }

  static <T> T at(Node where, Supplier<T> step) {
    try {
      return step.get();
    } catch (SkepException e) {
      throw e.at(where.position());
    }
  }
}
