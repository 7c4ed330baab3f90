package io.skep.engine.duckdb;

import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Seeded values of any type, with the extremes among them. */
record Samples(Random random) {
  private static final int[] CHARACTERS = {
    'a', 'Z', ' ', '\'', '\\', 0, '\n', 0xA0, 0x4E2D, 0x1F41D
  };

  List<Object> of(Type type, int count) {
    List<Object> values = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      values.add(random.nextInt(5) == 0 ? null : of(type));
    }
    return values;
  }

  /** The value with its arrays of bytes as text, so that equal values are equal. */
  static Object comparable(Object value) {
    return switch (value) {
      case byte[] bytes -> HexFormat.of().formatHex(bytes);
      case List<?> list -> list.stream().map(Samples::comparable).toList();
      case null, default -> value;
    };
  }

  private Object of(Type type) {
    return switch (type) {
      case Primitive primitive -> primitive(primitive);
      case DecimalType decimal -> {
        BigInteger digits =
            new BigInteger(130, random).mod(BigInteger.TEN.pow(decimal.precision()));
        yield new BigDecimal(random.nextBoolean() ? digits : digits.negate(), decimal.scale());
      }
      case CharType _, VarcharType _ -> "v" + random.nextInt(100);
      case ArrayType array -> of(array.element(), random.nextInt(4));
      case MapType map -> {
        Map<Object, Object> entries = new LinkedHashMap<>();
        of(map.value(), random.nextInt(4)).forEach(value -> entries.put(of(map.key()), value));
        yield entries;
      }
      case StructType struct ->
          struct.fieldTypes().stream().map(field -> of(field, 1).getFirst()).toList();
      case UnionType union -> {
        int tag = random.nextInt(union.alternatives().size());
        yield new UnionType.Value(tag, of(union.alternatives().get(tag), 1).getFirst());
      }
    };
  }

  private Object primitive(Primitive type) {
    return switch (type) {
      case VOID -> null;
      case BOOLEAN -> random.nextBoolean();
      case TINYINT -> (byte) random.nextInt();
      case SMALLINT -> (short) random.nextInt();
      case INT -> random.nextBoolean() ? random.nextInt() : Integer.MIN_VALUE;
      case BIGINT -> random.nextBoolean() ? random.nextLong() : Long.MIN_VALUE;
      case FLOAT -> Float.intBitsToFloat(random.nextInt());
      case DOUBLE ->
          random.nextInt(4) == 0
              ? Double.NEGATIVE_INFINITY
              : Double.longBitsToDouble(random.nextLong());
      case STRING -> text();
      case BINARY -> {
        byte[] bytes = new byte[random.nextInt(30)];
        random.nextBytes(bytes);
        yield bytes;
      }
      case DATE -> time().toLocalDate();
      case TIMESTAMP -> time();
      case TIMESTAMP_LOCAL_TZ -> time().toInstant(ZoneOffset.UTC);
      case INTERVAL_YEAR_MONTH -> Period.ofMonths(random.nextInt(-500, 500)).normalized();
      case INTERVAL_DAY_TIME -> Duration.ofNanos(random.nextLong());
    };
  }

  private String text() {
    int alphabet = random.nextInt(8) == 0 ? CHARACTERS.length : 5;
    StringBuilder text = new StringBuilder();
    random.ints(random.nextInt(20), 0, alphabet).forEach(i -> text.appendCodePoint(CHARACTERS[i]));
    return text.toString();
  }

  private LocalDateTime time() {
    return LocalDate.ofYearDay(random.nextInt(1, 10_000), random.nextInt(1, 366))
        .atTime(LocalTime.ofNanoOfDay(random.nextLong(Duration.ofDays(1).toNanos())));
  }
}
