package io.skep.engine.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.ScalarFunction;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes constants. */
public record Literals(SqlDialect dialect) {
  /** A constant with more parts than this comes from a function, so that nothing parses it. */
  private static final int MAX_WRITTEN_PARTS = 200;

  /** An expression of exactly the engine's type that holds this type. */
  public String write(Type type, @Nullable Object value) {
    if (parts(value) > MAX_WRITTEN_PARTS) {
      return dialect.kernel(giving(new Literal(type, value))) + "()";
    }
    return dialect.cast(value == null ? "NULL" : untyped(type, value), type);
  }

  /** Text that needs any escape goes as hexadecimal digits, which no parser can misread. */
  public String string(String text) {
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      if (character < ' ' || character > '~' || character == '\'' || character == '\\') {
        return dialect.text(bytes(text.getBytes(UTF_8)));
      }
    }
    return quoted(text);
  }

  public static String bytes(byte[] bytes) {
    return "unhex('" + HexFormat.of().formatHex(bytes) + "')";
  }

  private static long parts(@Nullable Object value) {
    return switch (value) {
      case Collection<?> items -> items.stream().mapToLong(Literals::parts).sum();
      case Map<?, ?> entries -> entries.size() + parts(entries.values());
      case null, default -> 1;
    };
  }

  private static ScalarFunction giving(Literal constant) {
    ScalarFunction.KernelFactory kernel =
        () ->
            (arguments, result) -> {
              for (int row = 0; row < arguments.size(); row++) {
                result.set(row, constant.value());
              }
            };
    String name = "$constant:" + UUID.randomUUID();
    return new ScalarFunction(name, List.of(), constant.type(), true, Map.of(), kernel);
  }

  private String untyped(Type type, Object value) {
    return switch (type) {
      case Primitive _, DecimalType _, CharType _, VarcharType _ -> scalar(value);
      case ArrayType array -> list(array.element(), (List<?>) value);
      case MapType map -> {
        Map<?, ?> entries = (Map<?, ?>) value;
        yield dialect.map(list(map.key(), entries.keySet()), list(map.value(), entries.values()));
      }
      case StructType struct -> struct(struct.fieldTypes(), (List<?>) value);
      case UnionType union -> union(union, (UnionType.Value) value);
    };
  }

  private String scalar(Object value) {
    return switch (value) {
      case String text -> string(text);
      case byte[] bytes -> bytes(bytes);
      case BigDecimal decimal -> quoted(decimal.toPlainString());
      case LocalDate date when date.getYear() >= 1 && date.getYear() <= 9999 -> quoted(date);
      case LocalDate date -> "DATE '1970-01-01' + " + write(Primitive.INT, date.toEpochDay());
      case LocalDateTime time -> scalar(time.toInstant(ZoneOffset.UTC));
      case Instant instant -> dialect.time(instant.getEpochSecond(), instant.getNano());
      case Duration duration -> dialect.time(duration.getSeconds(), duration.getNano());
      case Period period -> quoted(period.toTotalMonths());
      case Number _, Boolean _ -> quoted(value);
      default -> throw new IllegalArgumentException("Not a Hive value: " + value.getClass());
    };
  }

  private String list(Type element, Collection<?> values) {
    StringJoiner list = new StringJoiner(", ");
    for (Object value : values) {
      list.add(write(element, value));
    }
    return dialect.array(list.toString());
  }

  private String struct(List<Type> types, List<?> values) {
    StringJoiner fields = new StringJoiner(", ").setEmptyValue("NULL");
    for (int i = 0; i < types.size(); i++) {
      fields.add(write(types.get(i), values.get(i)));
    }
    return dialect.struct(fields.toString());
  }

  private String union(UnionType type, UnionType.Value value) {
    StringJoiner fields = new StringJoiner(", ").add(String.valueOf(value.tag()));
    for (int tag = 0; tag < type.alternatives().size(); tag++) {
      fields.add(write(type.alternatives().get(tag), tag == value.tag() ? value.value() : null));
    }
    return dialect.struct(fields.toString());
  }

  private static String quoted(Object plainText) {
    return "'" + plainText + "'";
  }
}
