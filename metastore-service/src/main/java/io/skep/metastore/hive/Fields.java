package io.skep.metastore.hive;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads Thrift's fields, any of which a peer may have left out. */
public final class Fields {
  private Fields() {}

  public static <T> T required(@Nullable T value, String what) {
    if (value == null) {
      throw invalid(what + " is missing");
    }
    return value;
  }

  public static <T> List<T> list(@Nullable List<T> values) {
    return values == null ? List.of() : values;
  }

  public static <K, V> Map<K, V> map(@Nullable Map<K, V> values) {
    return values == null ? Map.of() : values;
  }

  public static String text(@Nullable String value) {
    return value == null ? "" : value;
  }

  /** Hive leaves out what the catalog keeps as empty text. */
  public static @Nullable String orAbsent(String value) {
    return value.isEmpty() ? null : value;
  }

  /** A time in Hive's seconds, where 0 stands for now. */
  public static Instant time(int seconds) {
    return seconds == 0 ? Instant.now() : Instant.ofEpochSecond(seconds);
  }

  public static int seconds(Instant time) {
    return (int) time.getEpochSecond();
  }

  public static SkepException invalid(String message) {
    return new SkepException(ErrorCode.INVALID_OPERATION, message);
  }
}
