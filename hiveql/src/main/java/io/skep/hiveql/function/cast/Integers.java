package io.skep.hiveql.function.cast;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;

/** The ranges of the integer types. */
public final class Integers {
  private Integers() {}

  public static int bits(Type type) {
    return switch ((Primitive) type) {
      case BOOLEAN -> 1;
      case TINYINT -> Byte.SIZE;
      case SMALLINT -> Short.SIZE;
      case INT -> Integer.SIZE;
      default -> Long.SIZE;
    };
  }

  /** The value's lowest bits, as a signed number. */
  public static long wrap(long value, int bits) {
    return value << (Long.SIZE - bits) >> (Long.SIZE - bits);
  }

  /** The same in DuckDB's SQL, for a BIGINT and fewer than 64 bits. */
  public static String wrapSql(String value, int bits) {
    long sign = 1L << (bits - 1);
    return "(xor((" + value + ") & " + (2 * sign - 1) + ", " + sign + ") - " + sign + ")";
  }
}
