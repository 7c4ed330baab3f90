package io.skep.core.type;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;

/** VARCHAR. A value is a {@code String} of at most {@code length} code points. */
public record VarcharType(int length) implements Type {
  public static final int MAX_LENGTH = 65535;

  public VarcharType {
    if (length < 1 || length > MAX_LENGTH) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT, "Varchar length " + length + " is not between 1 and 65535");
    }
  }

  @Override
  public String toString() {
    return "varchar(" + length + ")";
  }
}
