package io.skep.formats.parquet;

import static org.apache.parquet.format.Type.BOOLEAN;
import static org.apache.parquet.format.Type.BYTE_ARRAY;
import static org.apache.parquet.format.Type.DOUBLE;
import static org.apache.parquet.format.Type.FIXED_LEN_BYTE_ARRAY;
import static org.apache.parquet.format.Type.FLOAT;
import static org.apache.parquet.format.Type.INT32;
import static org.apache.parquet.format.Type.INT64;
import static org.apache.parquet.format.Type.INT96;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.type.VarcharType;
import io.skep.core.vector.TimeVector;
import io.skep.formats.FormatSettings;
import io.skep.formats.evolve.HybridCalendar;
import io.skep.formats.evolve.ZoneShift;
import io.skep.formats.io.DecimalBytes;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.FormatOptions;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.function.Supplier;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DateType;
import org.apache.parquet.format.IntType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.MilliSeconds;
import org.apache.parquet.format.NanoSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.jspecify.annotations.Nullable;

/**
 * How each scalar type is stored. Decimals and timestamps are as every version of Hive reads them.
 */
final class LeafTypes {
  private LeafTypes() {}

  /** Gives a schema's element its type, and returns a source of encoders, one for each chunk. */
  static Supplier<ValueEncoder> declare(Type type, SchemaElement element, FormatOptions options) {
    return switch (type) {
      case CharType _, VarcharType _ -> declare(Primitive.STRING, element, options);
      case DecimalType decimal -> decimal(decimal, element);
      case Primitive primitive -> primitive(primitive, element, options);
      default -> throw FileKind.PARQUET.cannotHold(type);
    };
  }

  private static Supplier<ValueEncoder> primitive(
      Primitive type, SchemaElement element, FormatOptions options) {
    return switch (type) {
      case BOOLEAN -> words(element.setType(BOOLEAN));
      case TINYINT -> words(smallInteger(element, ConvertedType.INT_8, Byte.SIZE));
      case SMALLINT -> words(smallInteger(element, ConvertedType.INT_16, Short.SIZE));
      case INT, VOID -> words(element.setType(INT32));
      case BIGINT -> words(element.setType(INT64));
      case FLOAT -> words(element.setType(FLOAT));
      case DOUBLE -> words(element.setType(DOUBLE));
      case DATE ->
          words(
              element
                  .setType(INT32)
                  .setConverted_type(ConvertedType.DATE)
                  .setLogicalType(LogicalType.DATE(new DateType())));
      case STRING ->
          strings(
              element
                  .setType(BYTE_ARRAY)
                  .setConverted_type(ConvertedType.UTF8)
                  .setLogicalType(LogicalType.STRING(new StringType())),
              null);
      case BINARY -> strings(element.setType(BYTE_ARRAY), null);
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ ->
          options.get(FormatSettings.PARQUET_INT64_TIMESTAMPS)
              ? int64Timestamps(type, element, options)
              : strings(element.setType(INT96), int96(type, options.strict()));
      case INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME -> throw FileKind.PARQUET.cannotHold(type);
    };
  }

  private static SchemaElement smallInteger(
      SchemaElement element, ConvertedType annotation, int bits) {
    return element
        .setType(INT32)
        .setConverted_type(annotation)
        .setLogicalType(LogicalType.INTEGER(new IntType((byte) bits, true)));
  }

  private static Supplier<ValueEncoder> decimal(DecimalType type, SchemaElement element) {
    int length = DecimalBytes.lengthFor(type.precision());
    element
        .setType(FIXED_LEN_BYTE_ARRAY)
        .setType_length(length)
        .setConverted_type(ConvertedType.DECIMAL)
        .setPrecision(type.precision())
        .setScale(type.scale())
        .setLogicalType(
            LogicalType.DECIMAL(
                new org.apache.parquet.format.DecimalType(type.scale(), type.precision())));
    return type.fitsLong()
        ? words(element)
        : strings(element, (in, row) -> DecimalBytes.write(in, row, length));
  }

  private static Supplier<ValueEncoder> words(SchemaElement element) {
    return () -> new WordEncoder(element, null);
  }

  private static Supplier<ValueEncoder> strings(
      SchemaElement element, StringEncoder.@Nullable Packer packer) {
    return () -> new StringEncoder(element, packer);
  }

  /** As in Hive: the instant in the server's zone, as a Julian day and nanoseconds into it. */
  private static StringEncoder.Packer int96(Primitive type, boolean strict) {
    ZoneShift zone =
        ZoneShift.of(type == Primitive.TIMESTAMP ? ZoneId.systemDefault() : ZoneOffset.UTC, false);
    return (in, row) -> {
      TimeVector times = (TimeVector) in;
      long second = zone.toUtc(HybridCalendar.secondToHybrid(times.seconds()[row]));
      if (strict
          && HybridCalendar.secondToProleptic(zone.toLocal(second)) != times.seconds()[row]) {
        throw SkepException.strict(
            ErrorCode.INVALID_VALUE,
            "Parquet's INT96 cannot store %s, which the clocks or the calendar of %s skipped. Set %s=true"
                .formatted(
                    in.get(row),
                    ZoneId.systemDefault(),
                    FormatSettings.PARQUET_INT64_TIMESTAMPS.key()));
      }
      long nanos =
          Math.floorMod(second, ValueDecoders.SECONDS_PER_DAY) * ValueDecoders.NANOS_PER_SECOND
              + times.nanos()[row];
      long day =
          Math.floorDiv(second, ValueDecoders.SECONDS_PER_DAY) + ValueDecoders.JULIAN_DAY_OF_1970;
      return ByteBuffer.allocate(PlainValues.INT96_LENGTH)
          .order(ByteOrder.LITTLE_ENDIAN)
          .putLong(nanos)
          .putInt((int) day)
          .array();
    };
  }

  private static Supplier<ValueEncoder> int64Timestamps(
      Primitive type, SchemaElement element, FormatOptions options) {
    String name = options.get(FormatSettings.PARQUET_TIME_UNIT);
    TimeUnit unit =
        switch (name) {
          case "millis" -> TimeUnit.MILLIS(new MilliSeconds());
          case "micros" -> TimeUnit.MICROS(new MicroSeconds());
          default -> TimeUnit.NANOS(new NanoSeconds());
        };
    element
        .setType(INT64)
        .setLogicalType(
            LogicalType.TIMESTAMP(new TimestampType(type == Primitive.TIMESTAMP_LOCAL_TZ, unit)));
    long perSecond = FieldBinder.ticksPerSecond(unit);
    WordEncoder.Packer packer =
        (in, row) -> {
          TimeVector times = (TimeVector) in;
          if (Math.abs(times.seconds()[row]) >= Long.MAX_VALUE / perSecond) {
            throw new SkepException(
                ErrorCode.INVALID_VALUE,
                "Parquet cannot store "
                    + in.get(row)
                    + " in "
                    + name
                    + ". Use a coarser "
                    + FormatSettings.PARQUET_TIME_UNIT.key());
          }
          return times.seconds()[row] * perSecond
              + times.nanos()[row] / (ValueDecoders.NANOS_PER_SECOND / perSecond);
        };
    return () -> new WordEncoder(element, packer);
  }
}
