package io.skep.formats.avro;

import io.skep.core.text.TextParser;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.formats.evolve.HybridCalendar;
import io.skep.formats.evolve.MapKeys;
import io.skep.formats.evolve.ZoneShift;
import io.skep.formats.io.DecimalBytes;
import io.skep.formats.io.Texts;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.io.Decoder;
import org.apache.avro.util.Utf8;

/** Decodes Avro's values into vectors of the types that {@link AvroSchemas} gives them. */
final class AvroReaders {
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  /** Reads one value. */
  interface Reader {
    void read(Decoder in, Vector out, int row) throws IOException;
  }

  private final ZoneShift zone;
  private final boolean hybridCalendar;
  private final Utf8 scratch = new Utf8();

  AvroReaders(ZoneShift zone, boolean hybridCalendar) {
    this.zone = zone;
    this.hybridCalendar = hybridCalendar;
  }

  Reader of(Schema schema) {
    return switch (schema.getType()) {
      case NULL -> (_, out, row) -> out.setNull(row);
      case BOOLEAN -> (in, out, row) -> ((LongVector) out).values()[row] = in.readBoolean() ? 1 : 0;
      case INT ->
          hybridCalendar && AvroSchemas.type(schema) == Primitive.DATE
              ? (in, out, row) ->
                  ((LongVector) out).values()[row] = HybridCalendar.dayToProleptic(in.readInt())
              : (in, out, row) -> ((LongVector) out).values()[row] = in.readInt();
      case LONG ->
          AvroSchemas.ticksPerSecond(schema) > 0
              ? timestamp(schema)
              : (in, out, row) -> ((LongVector) out).values()[row] = in.readLong();
      case FLOAT -> (in, out, row) -> ((DoubleVector) out).values()[row] = in.readFloat();
      case DOUBLE -> (in, out, row) -> ((DoubleVector) out).values()[row] = in.readDouble();
      case ENUM -> (in, out, row) -> out.set(row, schema.getEnumSymbols().get(in.readEnum()));
      case STRING, BYTES, FIXED -> bytes(schema);
      case ARRAY -> repeated(List.of(of(schema.getElementType())));
      case MAP ->
          repeated(List.of(of(Schema.create(Schema.Type.STRING)), of(schema.getValueType())));
      case UNION -> union(schema);
      case RECORD -> struct(schema.getFields().stream().map(field -> of(field.schema())).toList());
    };
  }

  private Reader timestamp(Schema schema) {
    long perSecond = AvroSchemas.ticksPerSecond(schema);
    boolean instant = !AvroSchemas.logicalType(schema).startsWith("local");
    return (in, out, row) -> {
      long ticks = in.readLong();
      long second = Math.floorDiv(ticks, perSecond);
      second = instant ? zone.toLocal(second) : second;
      second = hybridCalendar ? HybridCalendar.secondToProleptic(second) : second;
      ((TimeVector) out)
          .setTime(
              row,
              second,
              (int) (Math.floorMod(ticks, perSecond) * (NANOS_PER_SECOND / perSecond)));
    };
  }

  private Reader bytes(Schema schema) {
    Type type = AvroSchemas.type(schema);
    TextParser parser = type instanceof DecimalType ? null : Texts.parser(type, ZoneOffset.UTC);
    return (in, out, row) -> {
      if (schema.getType() == Schema.Type.FIXED) {
        scratch.setByteLength(schema.getFixedSize());
        in.readFixed(scratch.getBytes(), 0, schema.getFixedSize());
      } else {
        in.readString(scratch);
      }
      if (parser == null) {
        DecimalBytes.read(scratch.getBytes(), 0, scratch.getByteLength(), out, row);
      } else {
        parser.parse(scratch.getBytes(), 0, scratch.getByteLength(), out, row);
      }
    };
  }

  /** Arrays and maps are both blocks of entries, ended by an empty block. */
  private static Reader repeated(List<Reader> children) {
    return (in, out, row) -> {
      RepeatedVector repeated = (RepeatedVector) out;
      int offset = repeated.childCount();
      for (long count = in.readArrayStart(); count > 0; count = in.arrayNext()) {
        for (long i = 0; i < count; i++) {
          int entry = repeated.reserve(1);
          for (int child = 0; child < children.size(); child++) {
            children.get(child).read(in, repeated.children().get(child), entry);
          }
        }
      }
      repeated.setSlice(row, offset, repeated.childCount() - offset);
      if (out instanceof MapVector map) {
        MapKeys.keepLast(map, row);
      }
    };
  }

  private static Reader struct(List<Reader> fields) {
    return (in, out, row) -> {
      for (int i = 0; i < fields.size(); i++) {
        fields.get(i).read(in, ((StructVector) out).fields().get(i), row);
      }
    };
  }

  private Reader union(Schema schema) {
    List<Schema> values = AvroSchemas.branches(schema);
    List<Reader> branches = new ArrayList<>();
    for (Schema branch : schema.getTypes()) {
      int tag = values.indexOf(branch);
      branches.add(tag < 0 || values.size() == 1 ? of(branch) : tagged(tag, of(branch)));
    }
    return (in, out, row) -> branches.get(in.readIndex()).read(in, out, row);
  }

  private static Reader tagged(int tag, Reader value) {
    return (in, out, row) -> {
      UnionVector union = (UnionVector) out;
      union.tags()[row] = tag;
      value.read(in, union.alternatives().get(tag), row);
    };
  }
}
