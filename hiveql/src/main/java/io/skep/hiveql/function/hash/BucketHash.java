package io.skep.hiveql.function.hash;

import static java.util.Objects.requireNonNull;

import io.skep.core.text.TextBuffer;
import io.skep.core.text.WritableBytes;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.ArrayVector;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.cast.Decimals;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;

/** The hashes by which Hive puts a row in a bucket. */
public enum BucketHash {
  /** Built on Java's hash codes. It is also the function {@code hash}. */
  VERSION_1,
  /** Built on Murmur3. It is also the function {@code murmur_hash}. */
  VERSION_2;

  private static final int NANO_BITS = 30;

  /** The hash that a table's {@code bucketing_version} names. */
  public static BucketHash of(int version) {
    return version == 2 ? VERSION_2 : VERSION_1;
  }

  /** An INT from 0 to {@code count - 1}. The keys must have the types of the table's columns. */
  public Expression bucket(List<Expression> keys, int count, BindContext context) {
    return Invocation.of("bucket", context, keys)
        .variant(this)
        .variant(count)
        .returning(Primitive.INT)
        .seeingNulls()
        .writes(row -> row.setLong(bucket(row.vectors(), row.index(), count)));
  }

  public int bucket(List<Vector> keys, int row, int count) {
    return (hash(keys, row) & Integer.MAX_VALUE) % count;
  }

  public int hash(List<Vector> keys, int row) {
    int hash = 0;
    for (Vector key : keys) {
      hash = 31 * hash + hash(key, row);
    }
    return hash;
  }

  private int hash(Vector vector, int row) {
    if (vector.isNull(row)) {
      return 0;
    }
    if (vector.type() instanceof DecimalType) {
      return hashDecimal(Decimals.normalized((BigDecimal) requireNonNull(vector.get(row))));
    }
    return switch (vector) {
      case LongVector longs -> hashInteger(longs.values()[row], vector.type());
      case DoubleVector doubles -> hashFloating(doubles.values()[row], vector.type());
      case BytesVector bytes -> hashBytes(bytes, row);
      case TimeVector times -> hashTime(times.seconds()[row], times.nanos()[row], vector.type());
      case ArrayVector array -> hashArray(array, row);
      case MapVector map -> hashMap(map, row);
      case StructVector struct -> hash(struct.fields(), row);
      case UnionVector union -> hash(union.alternatives().get(union.tags()[row]), row);
      case WideDecimalVector _ -> throw new IllegalStateException("Decimals are hashed above");
    };
  }

  private int hashInteger(long value, Type type) {
    return switch ((Primitive) type) {
      case BOOLEAN, TINYINT -> (int) value;
      case SMALLINT -> hashBits(value, Short.BYTES);
      case BIGINT -> hashBits(value, Long.BYTES);
      default -> hashBits(value, Integer.BYTES);
    };
  }

  /**
   * Version 2 reads a number's bits as an integer, and takes the bits of that as a number again.
   */
  private int hashFloating(double value, Type type) {
    if (type == Primitive.FLOAT) {
      int bits = Float.floatToIntBits((float) value);
      return hashBits(this == VERSION_1 ? bits : Float.floatToIntBits((float) bits), Float.BYTES);
    }
    long bits = Double.doubleToLongBits(value);
    return hashBits(
        this == VERSION_1 ? bits : Double.doubleToLongBits((double) bits), Double.BYTES);
  }

  private int hashBits(long value, int bytes) {
    if (this == VERSION_2) {
      return Murmur3.hashBigEndian(value, bytes);
    }
    return bytes == Long.BYTES ? Long.hashCode(value) : (int) value;
  }

  private int hashDecimal(BigDecimal value) {
    if (this == VERSION_1) {
      return value.hashCode();
    }
    byte[] bytes = value.unscaledValue().toByteArray();
    return Murmur3.hash(bytes, 0, bytes.length);
  }

  private int hashBytes(BytesVector vector, int row) {
    byte[] data = vector.data();
    int start = vector.start(row);
    int end = start + vector.length(row);
    if (this == VERSION_2) {
      return Murmur3.hash(data, start, end);
    }
    int hash = vector.type() == Primitive.STRING ? 0 : 1;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + data[i];
    }
    return hash;
  }

  private int hashTime(long seconds, int nanos, Type type) {
    if (type == Primitive.INTERVAL_DAY_TIME) {
      return hashBits((17 * 37 + Long.hashCode(seconds)) * 37 + nanos, Integer.BYTES);
    }
    if (this == VERSION_2) {
      TextBuffer bytes = new TextBuffer();
      WritableBytes.writeTimestamp(seconds, nanos, bytes);
      return Murmur3.hash(bytes.bytes(), 0, bytes.length());
    }
    return type == Primitive.TIMESTAMP
        ? Long.hashCode(seconds << NANO_BITS | nanos)
        : Instant.ofEpochSecond(seconds, nanos).hashCode();
  }

  private int hashArray(ArrayVector array, int row) {
    int hash = 0;
    for (int i = array.offset(row); i < array.offset(row) + array.length(row); i++) {
      hash = 31 * hash + hash(array.elements(), i);
    }
    return hash;
  }

  private int hashMap(MapVector map, int row) {
    int hash = 0;
    for (int i = map.offset(row); i < map.offset(row) + map.length(row); i++) {
      // Both versions hash a map's values by the first.
      hash += hash(map.keys(), i) ^ VERSION_1.hash(map.values(), i);
    }
    return hash;
  }
}
