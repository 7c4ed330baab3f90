package io.skep.engine.duckdb.chunk;

import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.engine.duckdb.capi.Api;
import io.skep.engine.duckdb.capi.Scratch;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The DuckDB type that holds a Hive type. {@code toString} gives its name in SQL.
 *
 * <p>Timestamps and day-time intervals are 128-bit integers, with the seconds in the high half and
 * the nanoseconds in the low half: exact in any year, and ordered as they should be. A union is a
 * struct of its tag and its alternatives, all NULL but one.
 */
public record DuckType(Kind kind, int precision, int scale, List<DuckType> children) {
  /** For the parameters of functions that take whatever they are given. */
  public static final DuckType ANY = plain(Kind.ANY);

  /** The types in use, with their numbers in the C API. */
  public enum Kind {
    BOOLEAN(1),
    TINYINT(2),
    SMALLINT(3),
    INTEGER(4),
    BIGINT(5),
    FLOAT(10),
    DOUBLE(11),
    DATE(13),
    HUGEINT(16),
    VARCHAR(17),
    BLOB(18),
    DECIMAL(19),
    LIST(24),
    STRUCT(25),
    MAP(26),
    ANY(34);

    private final int id;

    Kind(int id) {
      this.id = id;
    }
  }

  public static DuckType of(Type type) {
    return switch (type) {
      case Primitive primitive -> plain(kindOf(primitive));
      case DecimalType decimal ->
          new DuckType(Kind.DECIMAL, decimal.precision(), decimal.scale(), List.of());
      case CharType _, VarcharType _ -> plain(Kind.VARCHAR);
      case ArrayType array -> nested(Kind.LIST, List.of(array.element()));
      case MapType map -> nested(Kind.MAP, List.of(map.key(), map.value()));
      // DuckDB has no struct without fields, so one that is always NULL stands in.
      case StructType struct ->
          nested(
              Kind.STRUCT,
              struct.fields().isEmpty() ? List.of(Primitive.VOID) : struct.fieldTypes());
      case UnionType union ->
          nested(
              Kind.STRUCT,
              Stream.concat(Stream.of(Primitive.INT), union.alternatives().stream()).toList());
    };
  }

  /** How many bytes a value takes, for a type that a {@link LongVector} holds. */
  static int integerWidth(Type type) {
    if (type instanceof DecimalType decimal) {
      if (decimal.precision() <= 4) {
        return Short.BYTES;
      }
      return decimal.precision() <= 9 ? Integer.BYTES : Long.BYTES;
    }
    return switch (kindOf((Primitive) type)) {
      case BOOLEAN, TINYINT -> Byte.BYTES;
      case SMALLINT -> Short.BYTES;
      case BIGINT -> Long.BYTES;
      default -> Integer.BYTES;
    };
  }

  /** Lends the action a {@code duckdb_logical_type} for this type. */
  public void withHandle(LongConsumer action) {
    long handle = createHandle();
    try {
      action.accept(handle);
    } finally {
      Api.DESTROY_LOGICAL_TYPE.destroy(handle);
    }
  }

  /** Refuses a vector of any other type, whose memory it would be fatal to read as this one. */
  void verify(long vector) {
    if (!matchesAndFree(Api.VECTOR_GET_COLUMN_TYPE.call(vector))) {
      throw new IllegalStateException("Expected a vector of type " + this);
    }
  }

  @Override
  public String toString() {
    return switch (kind) {
      case DECIMAL -> "DECIMAL(" + precision + "," + scale + ")";
      case LIST -> children.getFirst() + "[]";
      case MAP -> "MAP(" + children.getFirst() + ", " + children.getLast() + ")";
      case STRUCT ->
          IntStream.range(0, children.size())
              .mapToObj(i -> "f" + i + " " + children.get(i))
              .collect(Collectors.joining(", ", "STRUCT(", ")"));
      default -> kind.name();
    };
  }

  private long createHandle() {
    long[] parts = children.stream().mapToLong(DuckType::createHandle).toArray();
    try (Scratch scratch = new Scratch()) {
      return switch (kind) {
        case DECIMAL -> Api.CREATE_DECIMAL_TYPE.call(precision, scale);
        case LIST -> Api.CREATE_LIST_TYPE.call(parts);
        case MAP -> Api.CREATE_MAP_TYPE.call(parts);
        case STRUCT -> {
          long[] names = new long[parts.length];
          Arrays.setAll(names, i -> scratch.string("f" + i));
          yield Api.CREATE_STRUCT_TYPE.call(
              scratch.longs(parts), scratch.longs(names), parts.length);
        }
        default -> Api.CREATE_LOGICAL_TYPE.call(kind.id);
      };
    } finally {
      Arrays.stream(parts).forEach(Api.DESTROY_LOGICAL_TYPE::destroy);
    }
  }

  private boolean matchesAndFree(long handle) {
    try {
      return Api.GET_TYPE_ID.callForByte(handle) == kind.id && detailsMatch(handle);
    } finally {
      Api.DESTROY_LOGICAL_TYPE.destroy(handle);
    }
  }

  private boolean detailsMatch(long handle) {
    return switch (kind) {
      case DECIMAL ->
          Api.DECIMAL_WIDTH.callForByte(handle) == precision
              && Api.DECIMAL_SCALE.callForByte(handle) == scale;
      case LIST -> children.getFirst().matchesAndFree(Api.LIST_TYPE_CHILD_TYPE.call(handle));
      case MAP ->
          children.getFirst().matchesAndFree(Api.MAP_TYPE_KEY_TYPE.call(handle))
              && children.getLast().matchesAndFree(Api.MAP_TYPE_VALUE_TYPE.call(handle));
      case STRUCT ->
          Api.STRUCT_TYPE_CHILD_COUNT.call(handle) == children.size()
              && IntStream.range(0, children.size())
                  .allMatch(
                      i ->
                          children
                              .get(i)
                              .matchesAndFree(Api.STRUCT_TYPE_CHILD_TYPE.call(handle, i)));
      default -> true;
    };
  }

  private static Kind kindOf(Primitive type) {
    return switch (type) {
      case BOOLEAN -> Kind.BOOLEAN;
      case TINYINT -> Kind.TINYINT;
      case SMALLINT -> Kind.SMALLINT;
      case VOID, INT, INTERVAL_YEAR_MONTH -> Kind.INTEGER;
      case BIGINT -> Kind.BIGINT;
      case FLOAT -> Kind.FLOAT;
      case DOUBLE -> Kind.DOUBLE;
      case STRING -> Kind.VARCHAR;
      case BINARY -> Kind.BLOB;
      case DATE -> Kind.DATE;
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ, INTERVAL_DAY_TIME -> Kind.HUGEINT;
    };
  }

  private static DuckType plain(Kind kind) {
    return new DuckType(kind, 0, 0, List.of());
  }

  private static DuckType nested(Kind kind, List<Type> children) {
    return new DuckType(kind, 0, 0, children.stream().map(DuckType::of).toList());
  }
}
