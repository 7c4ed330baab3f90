package io.skep.formats.orc;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.formats.evolve.HybridCalendar;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.PrimitiveIterator;
import org.apache.orc.OrcProto.Stream.Kind;

/** The readers of the columns that are one stream of numbers. Each is opened before it is read. */
@SuppressWarnings("NullAway.Init")
final class NumberReaders {
  private NumberReaders() {}

  /** BOOLEAN and TINYINT. */
  static final class Bytes extends ColumnReader.Scalar {
    private ByteRuns data;

    Bytes(int id, Type type) {
      super(id, type);
    }

    @Override
    void openValues(Stripe stripe) throws IOException {
      data = new ByteRuns(stripe.stream(id, Kind.DATA));
    }

    @Override
    void seekValues(PrimitiveIterator.OfLong positions) throws IOException {
      if (type == Primitive.BOOLEAN) {
        data.seekBit(positions);
      } else {
        data.seekByte(positions);
      }
    }

    @Override
    void readPacked(Vector out, int count) throws IOException {
      long[] values = ((LongVector) out).values();
      for (int i = 0; i < count; i++) {
        if (type == Primitive.BOOLEAN) {
          values[i] = data.nextBit() ? 1 : 0;
        } else {
          values[i] = data.nextByte();
        }
      }
    }
  }

  /** The wider integers, and DATE. */
  static final class Integers extends ColumnReader.Scalar {
    private final boolean hybridDays;
    private IntegerRuns data;

    Integers(int id, Type type, boolean hybridDays) {
      super(id, type);
      this.hybridDays = hybridDays;
    }

    @Override
    void openValues(Stripe stripe) throws IOException {
      data = stripe.integers(id, Kind.DATA, true);
    }

    @Override
    void seekValues(PrimitiveIterator.OfLong positions) throws IOException {
      data.seek(positions);
    }

    @Override
    void readPacked(Vector out, int count) throws IOException {
      long[] values = ((LongVector) out).values();
      data.read(values, count);
      for (int i = 0; hybridDays && i < count; i++) {
        values[i] = HybridCalendar.dayToProleptic(values[i]);
      }
    }
  }

  /** FLOAT and DOUBLE. */
  static final class Floats extends ColumnReader.Scalar {
    private OrcStream data;

    Floats(int id, Type type) {
      super(id, type);
    }

    @Override
    void openValues(Stripe stripe) throws IOException {
      data = stripe.stream(id, Kind.DATA);
    }

    @Override
    void seekValues(PrimitiveIterator.OfLong positions) throws IOException {
      data.seek(positions);
    }

    @Override
    void readPacked(Vector out, int count) throws IOException {
      double[] values = ((DoubleVector) out).values();
      int length = Math.multiplyExact(count, type == Primitive.FLOAT ? Float.BYTES : Double.BYTES);
      data.require(length);
      ByteBuffer bytes =
          ByteBuffer.wrap(data.window, data.position, length).order(ByteOrder.LITTLE_ENDIAN);
      data.position += length;
      if (type == Primitive.DOUBLE) {
        bytes.asDoubleBuffer().get(values, 0, count);
      } else {
        for (int i = 0; i < count; i++) {
          values[i] = bytes.getFloat();
        }
      }
    }
  }
}
