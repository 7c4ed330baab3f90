package io.skep.core.type;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;

/**
 * CHAR. A value is a {@code String} held without trailing spaces, so that it compares, groups and
 * joins as Hive's does; it is padded only where it is shown or stored.
 */
public record CharType(int length) implements Type {
  public static final int MAX_LENGTH = 255;

  public CharType {
    if (length < 1 || length > MAX_LENGTH) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT, "Char length " + length + " is not between 1 and 255");
    }
  }

  @Override
  public String toString() {
    return "char(" + length + ")";
  }
}
