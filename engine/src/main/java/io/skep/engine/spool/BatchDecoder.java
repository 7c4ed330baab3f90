package io.skep.engine.spool;

import io.skep.core.vector.Batch;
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
import java.nio.ByteOrder;
import java.util.List;

/** Unpacks what {@link BatchEncoder} packed. */
public final class BatchDecoder {
  private BatchDecoder() {}

  /** Replaces the contents of a batch that has the encoded batch's types. */
  public static void decode(byte[] bytes, Batch batch) {
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    batch.reset();
    batch.setSize(in.getInt());
    read(batch.columns(), batch.size(), in);
  }

  private static void read(List<Vector> vectors, int rows, ByteBuffer in) {
    for (Vector vector : vectors) {
      vector.ensureCapacity(rows);
      if (in.get() != 0) {
        for (int row = 0; row < rows; row++) {
          if (in.get() != 0) {
            vector.setNull(row);
          }
        }
      }
      readValues(vector, rows, in);
    }
  }

  private static void readValues(Vector vector, int rows, ByteBuffer in) {
    switch (vector) {
      case LongVector longs -> read(longs.values(), rows, in);
      case DoubleVector doubles -> {
        in.asDoubleBuffer().get(doubles.values(), 0, rows);
        in.position(in.position() + 8 * rows);
      }
      case WideDecimalVector decimals -> {
        read(decimals.highs(), rows, in);
        read(decimals.lows(), rows, in);
      }
      case TimeVector times -> {
        read(times.seconds(), rows, in);
        read(times.nanos(), rows, in);
      }
      case BytesVector bytes -> readBytes(bytes, rows, in);
      case RepeatedVector repeated -> {
        repeated.reserve(in.getInt());
        for (int row = 0; row < rows; row++) {
          repeated.setSlice(row, in.getInt(), in.getInt());
        }
        read(repeated.children(), repeated.childCount(), in);
      }
      case StructVector struct -> read(struct.fields(), rows, in);
      case UnionVector union -> {
        read(union.tags(), rows, in);
        read(union.alternatives(), rows, in);
      }
    }
  }

  private static void readBytes(BytesVector bytes, int rows, ByteBuffer in) {
    if (rows == 0) {
      return;
    }
    int total = 0;
    for (int row = 0; row < rows; row++) {
      int length = in.getInt();
      bytes.setSlice(row, total, length);
      total += length;
    }
    int firstLength = bytes.length(0);
    bytes.allocate(0, total);
    bytes.setSlice(0, 0, firstLength);
    in.get(bytes.data(), 0, total);
  }

  private static void read(long[] values, int rows, ByteBuffer in) {
    in.asLongBuffer().get(values, 0, rows);
    in.position(in.position() + 8 * rows);
  }

  private static void read(int[] values, int rows, ByteBuffer in) {
    in.asIntBuffer().get(values, 0, rows);
    in.position(in.position() + 4 * rows);
  }
}
