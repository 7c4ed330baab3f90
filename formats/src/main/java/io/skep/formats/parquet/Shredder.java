package io.skep.formats.parquet;

import io.skep.core.type.ArrayType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.Vector;
import io.skep.formats.evolve.HybridCalendar;
import io.skep.formats.evolve.ZoneShift;
import io.skep.formats.io.DecimalBytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;

/** Takes a value apart into the levels and values of its leaves, laid out by ParquetSchemas. */
abstract class Shredder {
  /** Writes a value that is not NULL, and is defined to this level. */
  abstract void writeValue(Vector in, int row, int repetition, int definition);

  /** Marks in every leaf that something at or above this field is NULL or empty. */
  abstract void writeAbsent(int repetition, int definition);

  /** Writes an optional field of a parent that is defined to this level. */
  final void write(Vector in, int row, int repetition, int parentDefinition) {
    if (in.isNull(row)) {
      writeAbsent(repetition, parentDefinition);
    } else {
      writeValue(in, row, repetition, parentDefinition + 1);
    }
  }

  /**
   * The shredder of a type.
   *
   * @param depth how many collections hold the value
   * @param leaves the file's columns, of which it takes the next ones
   */
  static Shredder of(Type type, int depth, Iterator<ColumnWriter> leaves) {
    return switch (type) {
      case ArrayType array ->
          new Collection(depth + 1, all(List.of(array.element()), depth + 1, leaves));
      case MapType map ->
          new Collection(depth + 1, all(List.of(map.key(), map.value()), depth + 1, leaves));
      case StructType struct -> new Struct(all(struct.fieldTypes(), depth, leaves));
      default -> new Leaf(type, leaves.next());
    };
  }

  private static List<Shredder> all(List<Type> types, int depth, Iterator<ColumnWriter> leaves) {
    List<Shredder> shredders = new ArrayList<>();
    types.forEach(type -> shredders.add(of(type, depth, leaves)));
    return shredders;
  }

  private abstract static class Group extends Shredder {
    final List<Shredder> children;

    Group(List<Shredder> children) {
      this.children = children;
    }

    @Override
    final void writeAbsent(int repetition, int definition) {
      for (Shredder child : children) {
        child.writeAbsent(repetition, definition);
      }
    }
  }

  private static final class Struct extends Group {
    Struct(List<Shredder> fields) {
      super(fields);
    }

    @Override
    void writeValue(Vector in, int row, int repetition, int definition) {
      for (int i = 0; i < children.size(); i++) {
        children.get(i).write(((StructVector) in).fields().get(i), row, repetition, definition);
      }
    }
  }

  private static final class Collection extends Group {
    private final int depth;

    Collection(int depth, List<Shredder> children) {
      super(children);
      this.depth = depth;
    }

    @Override
    void writeValue(Vector in, int row, int repetition, int definition) {
      RepeatedVector collection = (RepeatedVector) in;
      int offset = collection.offset(row);
      if (collection.length(row) == 0) {
        writeAbsent(repetition, definition);
      }
      for (int i = 0; i < collection.length(row); i++) {
        int level = i == 0 ? repetition : depth;
        if (collection instanceof MapVector map) {
          children.getFirst().writeValue(map.keys(), offset + i, level, definition + 1);
        }
        children
            .getLast()
            .write(collection.children().getLast(), offset + i, level, definition + 1);
      }
    }
  }

  private static final class Leaf extends Shredder {
    private final Type type;
    private final ColumnWriter out;
    private final int decimalLength;
    private final ZoneShift zone;

    Leaf(Type type, ColumnWriter out) {
      this.type = type;
      this.out = out;
      decimalLength =
          type instanceof DecimalType decimal ? DecimalBytes.lengthFor(decimal.precision()) : 0;
      zone =
          ZoneShift.of(
              type == Primitive.TIMESTAMP ? ZoneId.systemDefault() : ZoneOffset.UTC, false);
    }

    @Override
    void writeValue(Vector in, int row, int repetition, int definition) {
      if (decimalLength > 0) {
        out.write(
            Binary.fromConstantByteArray(DecimalBytes.write(in, row, decimalLength)),
            repetition,
            definition);
      } else if (in instanceof LongVector longs) {
        long value = longs.values()[row];
        if (type == Primitive.BIGINT) {
          out.write(value, repetition, definition);
        } else if (type == Primitive.BOOLEAN) {
          out.write(value != 0, repetition, definition);
        } else {
          out.write((int) value, repetition, definition);
        }
      } else if (in instanceof BytesVector bytes) {
        out.write(
            Binary.fromReusedByteArray(bytes.data(), bytes.start(row), bytes.length(row)),
            repetition,
            definition);
      } else if (in instanceof TimeVector times) {
        out.write(int96(times.seconds()[row], times.nanos()[row]), repetition, definition);
      } else if (type == Primitive.FLOAT) {
        out.write((float) ((DoubleVector) in).values()[row], repetition, definition);
      } else {
        out.write(((DoubleVector) in).values()[row], repetition, definition);
      }
    }

    /** As in Hive: the instant in the server's zone, as a Julian day and nanoseconds into it. */
    private Binary int96(long localSecond, int nano) {
      long second = zone.toUtc(HybridCalendar.secondToHybrid(localSecond));
      long day = Math.floorDiv(second, ValueDecoders.SECONDS_PER_DAY);
      ByteBuffer bytes =
          ByteBuffer.allocate(PlainValues.INT96_LENGTH).order(ByteOrder.LITTLE_ENDIAN);
      bytes.putLong(
          (second - day * ValueDecoders.SECONDS_PER_DAY) * ValueDecoders.NANOS_PER_SECOND + nano);
      bytes.putInt((int) (day + ValueDecoders.JULIAN_DAY_OF_1970));
      return Binary.fromConstantByteArray(bytes.array());
    }

    @Override
    void writeAbsent(int repetition, int definition) {
      out.writeNull(repetition, definition);
    }
  }
}
