package io.skep.hiveql.function.define;

import io.skep.core.type.Primitive;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hive's order and equality for values of any type. NULL comes before everything else. */
public final class Ordering {
  private Ordering() {}

  /** Compares rows of two vectors of one type. */
  public static int compare(Vector left, int i, Vector right, int j) {
    if (left.isNull(i) || right.isNull(j)) {
      return Boolean.compare(right.isNull(j), left.isNull(i));
    }
    return switch (left) {
      case LongVector longs -> Long.compare(longs.values()[i], ((LongVector) right).values()[j]);
      // Adding zero makes -0.0 equal to 0.0.
      case DoubleVector doubles ->
          Double.compare(doubles.values()[i] + 0.0, ((DoubleVector) right).values()[j] + 0.0);
      case BytesVector bytes -> compareBytes(bytes, i, (BytesVector) right, j);
      case WideDecimalVector wide -> compareWide(wide, i, (WideDecimalVector) right, j);
      case TimeVector times -> compareTimes(times, i, (TimeVector) right, j);
      case RepeatedVector repeated -> compareRepeated(repeated, i, (RepeatedVector) right, j);
      case StructVector struct ->
          compareAll(struct.fields(), i, ((StructVector) right).fields(), j);
      case UnionVector union -> compareUnions(union, i, (UnionVector) right, j);
    };
  }

  /** The first position in a range that holds the same value as a row of another vector, or -1. */
  public static int indexOf(Vector values, int start, int end, Vector wanted, int row) {
    for (int i = start; i < end; i++) {
      if (compare(values, i, wanted, row) == 0) {
        return i;
      }
    }
    return -1;
  }

  /** An object that equals the key of an equal value, for hash tables. */
  public static Object key(@Nullable Object value) {
    return switch (value) {
      case byte[] bytes -> ByteBuffer.wrap(bytes);
      case List<?> list -> list.stream().map(Ordering::key).toList();
      case null -> Primitive.VOID;
      default -> value;
    };
  }

  private static int compareBytes(BytesVector left, int i, BytesVector right, int j) {
    return Arrays.compareUnsigned(
        left.data(),
        left.start(i),
        left.start(i) + left.length(i),
        right.data(),
        right.start(j),
        right.start(j) + right.length(j));
  }

  private static int compareWide(WideDecimalVector left, int i, WideDecimalVector right, int j) {
    int order = Long.compare(left.highs()[i], right.highs()[j]);
    return order != 0 ? order : Long.compareUnsigned(left.lows()[i], right.lows()[j]);
  }

  private static int compareTimes(TimeVector left, int i, TimeVector right, int j) {
    int order = Long.compare(left.seconds()[i], right.seconds()[j]);
    return order != 0 ? order : Integer.compare(left.nanos()[i], right.nanos()[j]);
  }

  private static int compareRepeated(RepeatedVector left, int i, RepeatedVector right, int j) {
    for (int k = 0; k < Math.min(left.length(i), right.length(j)); k++) {
      int order =
          compareAll(left.children(), left.offset(i) + k, right.children(), right.offset(j) + k);
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(left.length(i), right.length(j));
  }

  private static int compareAll(List<Vector> left, int i, List<Vector> right, int j) {
    for (int k = 0; k < left.size(); k++) {
      int order = compare(left.get(k), i, right.get(k), j);
      if (order != 0) {
        return order;
      }
    }
    return 0;
  }

  private static int compareUnions(UnionVector left, int i, UnionVector right, int j) {
    int tag = left.tags()[i];
    return tag != right.tags()[j]
        ? Integer.compare(tag, right.tags()[j])
        : compare(left.alternatives().get(tag), i, right.alternatives().get(tag), j);
  }
}
