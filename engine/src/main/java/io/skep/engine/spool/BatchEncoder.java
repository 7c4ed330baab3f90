package io.skep.engine.spool;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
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

/** Packs a batch into bytes that {@link BatchDecoder} reads in the same process. */
public final class BatchEncoder {
  private static final int MAX_SIZE = Integer.MAX_VALUE - 8;

  private BatchEncoder() {}

  public static byte[] encode(Batch batch) {
    byte[] bytes = new byte[size(batch)];
    encode(batch, bytes);
    return bytes;
  }

  /** Packs into the start of an array of at least {@link #size(Batch)} bytes. */
  static void encode(Batch batch, byte[] bytes) {
    ByteBuffer out = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).putInt(batch.size());
    write(batch.columns(), batch.size(), out);
  }

  static int size(Batch batch) {
    long size = Integer.BYTES + size(batch.columns(), batch.size());
    if (size > MAX_SIZE) {
      throw new SkepException(ErrorCode.OUT_OF_RESOURCES, "One batch of rows holds more than 2 GB");
    }
    return (int) size;
  }

  private static long size(List<Vector> vectors, int rows) {
    long size = 0;
    for (Vector vector : vectors) {
      size += 1 + (vector.mayHaveNulls() ? rows : 0) + valuesSize(vector, rows);
    }
    return size;
  }

  private static long valuesSize(Vector vector, int rows) {
    return switch (vector) {
      case LongVector _, DoubleVector _ -> 8L * rows;
      case WideDecimalVector _ -> 16L * rows;
      case TimeVector _ -> 12L * rows;
      case BytesVector bytes -> {
        long size = 4L * rows;
        for (int row = 0; row < rows; row++) {
          size += length(bytes, row);
        }
        yield size;
      }
      case RepeatedVector repeated ->
          4 + 8L * rows + size(repeated.children(), repeated.childCount());
      case StructVector struct -> size(struct.fields(), rows);
      case UnionVector union -> 4L * rows + size(union.alternatives(), rows);
    };
  }

  private static void write(List<Vector> vectors, int rows, ByteBuffer out) {
    for (Vector vector : vectors) {
      out.put((byte) (vector.mayHaveNulls() ? 1 : 0));
      if (vector.mayHaveNulls()) {
        for (int row = 0; row < rows; row++) {
          out.put((byte) (vector.isNull(row) ? 1 : 0));
        }
      }
      writeValues(vector, rows, out);
    }
  }

  private static void writeValues(Vector vector, int rows, ByteBuffer out) {
    switch (vector) {
      case LongVector longs -> write(longs.values(), rows, out);
      case DoubleVector doubles -> {
        out.asDoubleBuffer().put(doubles.values(), 0, rows);
        out.position(out.position() + 8 * rows);
      }
      case WideDecimalVector decimals -> {
        write(decimals.highs(), rows, out);
        write(decimals.lows(), rows, out);
      }
      case TimeVector times -> {
        write(times.seconds(), rows, out);
        write(times.nanos(), rows, out);
      }
      case BytesVector bytes -> writeBytes(bytes, rows, out);
      case RepeatedVector repeated -> {
        out.putInt(repeated.childCount());
        for (int row = 0; row < rows; row++) {
          out.putInt(repeated.offset(row)).putInt(repeated.length(row));
        }
        write(repeated.children(), repeated.childCount(), out);
      }
      case StructVector struct -> write(struct.fields(), rows, out);
      case UnionVector union -> {
        write(union.tags(), rows, out);
        write(union.alternatives(), rows, out);
      }
    }
  }

  private static void writeBytes(BytesVector bytes, int rows, ByteBuffer out) {
    for (int row = 0; row < rows; row++) {
      out.putInt(length(bytes, row));
    }
    // Values mostly lie end to end, and each such run is copied at once.
    int start = 0;
    int end = 0;
    for (int row = 0; row < rows; row++) {
      if (!bytes.isNull(row)) {
        if (bytes.start(row) != end) {
          out.put(bytes.data(), start, end - start);
          start = bytes.start(row);
        }
        end = bytes.start(row) + bytes.length(row);
      }
    }
    out.put(bytes.data(), start, end - start);
  }

  private static int length(BytesVector bytes, int row) {
    return bytes.isNull(row) ? 0 : bytes.length(row);
  }

  private static void write(long[] values, int rows, ByteBuffer out) {
    out.asLongBuffer().put(values, 0, rows);
    out.position(out.position() + 8 * rows);
  }

  private static void write(int[] values, int rows, ByteBuffer out) {
    out.asIntBuffer().put(values, 0, rows);
    out.position(out.position() + 4 * rows);
  }
}
