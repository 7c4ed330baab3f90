package io.skep.formats;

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
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded rows of values that every format can hold, with runs, extremes and NULLs. */
public final class RandomRows {
  public static final String SCALARS =
      "b:boolean,ti:tinyint,si:smallint,i:int,bi:bigint,f:float,d:double,de:decimal(12,2),wide:decimal(38,10),"
          + "s:string,c:char(5),v:varchar(7),bin:binary,dt:date,ts:timestamp";
  public static final String NESTED =
      "a:array<int>,m:map<string,double>,st:struct<x:int,y:string>,deep:array<struct<k:map<string,array<bigint>>,t:timestamp>>";

  private static final List<String> WORDS = List.of("ash", "é", "世界", "a b", "\"q\"", "x,y", "😀");

  private final Random random;
  private long counter;

  public RandomRows(long seed) {
    random = new Random(seed);
  }

  public List<List<Object>> rows(List<Type> types, int count) {
    return Stream.generate(() -> types.stream().map(this::nullable).toList()).limit(count).toList();
  }

  private Object nullable(Type type) {
    return random.nextInt(8) == 0 ? null : value(type);
  }

  private Object value(Type type) {
    return switch (type) {
      case Primitive primitive -> primitive(primitive);
      case DecimalType(int precision, int scale) -> {
        BigInteger digits =
            new BigInteger(random.nextInt(128), random).mod(BigInteger.TEN.pow(precision));
        yield new BigDecimal(random.nextBoolean() ? digits : digits.negate(), scale);
      }
      case CharType _, VarcharType _ -> word();
      // In delimited text, a collection of one NULL or one empty value cannot be told from others.
      case ArrayType array ->
          Stream.generate(() -> nullable(array.element())).limit(random.nextInt(3) * 2L).toList();
      case MapType map -> {
        Map<Object, Object> entries = new LinkedHashMap<>();
        for (int i = random.nextInt(4); i > 0; i--) {
          entries.put(value(map.key()), nullable(map.value()));
        }
        yield entries;
      }
      case StructType struct -> struct.fieldTypes().stream().map(this::nullable).toList();
      case UnionType union -> {
        int tag = random.nextInt(union.alternatives().size());
        yield new UnionType.Value(tag, value(union.alternatives().get(tag)));
      }
    };
  }

  private Object primitive(Primitive type) {
    return switch (type) {
      case BOOLEAN -> random.nextBoolean();
      case TINYINT -> (byte) integer();
      case SMALLINT -> (short) integer();
      case INT -> (int) integer();
      case BIGINT -> integer();
      case FLOAT -> Float.intBitsToFloat(random.nextInt());
      case DOUBLE -> Double.longBitsToDouble(random.nextLong());
      case STRING -> random.nextInt(4) == 0 ? word() : word() + random.nextInt();
      case BINARY -> BigInteger.valueOf(random.nextLong()).toByteArray();
      case DATE -> date();
      case TIMESTAMP ->
          date().atTime(LocalTime.ofNanoOfDay(random.nextLong(86_399_000) * 1_000_000));
      case TIMESTAMP_LOCAL_TZ ->
          Instant.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000_000));
      case VOID, INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME ->
          throw new IllegalArgumentException(type.toString());
    };
  }

  /** Long stretches of one pattern each, so that run-length encoders use all their kinds of run. */
  private long integer() {
    counter++;
    return switch ((int) (counter / 4_000 % 5)) {
      case 0 -> random.nextLong() >> random.nextInt(64);
      case 1 -> counter / 100;
      case 2 -> -3 * counter - random.nextInt(3);
      case 3 -> random.nextInt(50) == 0 ? random.nextInt() : random.nextInt(100) - 500;
      default -> random.nextBoolean() ? Long.MIN_VALUE : Long.MAX_VALUE;
    };
  }

  private LocalDate date() {
    int year = random.nextBoolean() ? random.nextInt(1, 1582) : random.nextInt(1583, 10_000);
    return LocalDate.ofYearDay(year, random.nextInt(1, 366));
  }

  private String word() {
    return WORDS.get(random.nextInt(WORDS.size()));
  }
}
