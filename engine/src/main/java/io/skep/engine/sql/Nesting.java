package io.skep.engine.sql;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.util.function.Supplier;

/** Bounds how deep the generated SQL nests, since engines recurse over it. */
public final class Nesting {
  /** The most levels of plan nodes and expressions together. */
  public static final int LIMIT = 2000;

  private int depth;

  String deeper(Supplier<String> writer) {
    if (++depth > LIMIT) {
      throw new SkepException(
          ErrorCode.LIMIT_EXCEEDED,
          "The query nests operators and expressions more than " + LIMIT + " deep");
    }
    String sql = writer.get();
    depth--;
    return sql;
  }
}
