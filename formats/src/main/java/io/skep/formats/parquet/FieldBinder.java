package io.skep.formats.parquet;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import io.skep.core.type.ArrayType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.formats.io.BadDataException;
import io.skep.formats.parquet.ParquetField.Leaf;
import io.skep.formats.parquet.ParquetField.Meaning;
import io.skep.formats.parquet.ParquetField.Repeated;
import io.skep.formats.parquet.ParquetField.Struct;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;

/**
 * Works out what a field of a file holds. The type that the table wants settles what old writers
 * left open, such as whether bytes are text and whether a repeated group is a list's element.
 */
final class FieldBinder {
  private static final DecimalType UNSIGNED_LONG = new DecimalType(20, 0);

  private FieldBinder() {}

  static ParquetField bind(SchemaNode node, Type wanted) {
    if (!node.repeats()) {
      return bindOne(node, wanted);
    }
    ParquetField element = bindOne(node, elementOf(wanted));
    return new Repeated(node, new ArrayType(element.type()), node, List.of(element), false);
  }

  /** Binds one occurrence of a field, whether or not it repeats. */
  private static ParquetField bindOne(SchemaNode node, Type wanted) {
    if (node.isLeaf()) {
      return leaf(node, wanted);
    }
    if (node.children().isEmpty()) {
      throw unsupported(node, "an empty group");
    }
    SchemaNode entries = node.children().getFirst();
    if (node.children().size() == 1 && entries.repeats()) {
      ConvertedType annotation = node.element().getConverted_type();
      LogicalType logical = logicalType(node.element());
      boolean annotatedMap =
          annotation == ConvertedType.MAP
              || annotation == ConvertedType.MAP_KEY_VALUE
              || logical.isSetMAP();
      boolean annotatedList = annotation == ConvertedType.LIST || logical.isSetLIST();
      if (annotatedMap || wanted instanceof MapType) {
        return map(node, entries, wanted, annotatedMap);
      }
      if (annotatedList || wanted instanceof ArrayType) {
        return list(node, entries, elementOf(wanted), annotatedList);
      }
    }
    return struct(node, wanted);
  }

  private static ParquetField list(
      SchemaNode node, SchemaNode entries, Type wanted, boolean annotated) {
    boolean wrapsOneField =
        entries.children().size() == 1 && !entries.children().getFirst().repeats();
    boolean legacyName = entries.name().equals("array") || entries.name().endsWith("_tuple");
    boolean threeLevels = wrapsOneField && !(legacyName && wanted instanceof StructType);
    ParquetField element =
        threeLevels ? bind(entries.children().getFirst(), wanted) : bindOne(entries, wanted);
    boolean standard = annotated && threeLevels && !legacyName;
    return new Repeated(node, new ArrayType(element.type()), entries, List.of(element), standard);
  }

  private static ParquetField map(
      SchemaNode node, SchemaNode entries, Type wanted, boolean annotated) {
    if (entries.children().size() != 2) {
      throw unsupported(node, "a map whose entries are not pairs");
    }
    MapType map =
        wanted instanceof MapType type ? type : new MapType(Primitive.VOID, Primitive.VOID);
    ParquetField key = bind(entries.children().getFirst(), map.key());
    ParquetField value = bind(entries.children().getLast(), map.value());
    boolean standard = annotated && key.node().definition() == entries.definition();
    return new Repeated(
        node, new MapType(key.type(), value.type()), entries, List.of(key, value), standard);
  }

  private static ParquetField struct(SchemaNode node, Type wanted) {
    List<StructType.Field> types = new ArrayList<>();
    List<ParquetField> fields = new ArrayList<>();
    if (wanted instanceof StructType struct) {
      for (StructType.Field field : struct.fields()) {
        SchemaNode child = node.child(field.name());
        if (child != null) {
          fields.add(bind(child, field.type()));
          types.add(new StructType.Field(field.name(), fields.getLast().type()));
        }
      }
    }
    if (fields.isEmpty()) {
      // Only the levels of a leaf tell whether the struct itself is NULL.
      SchemaNode first = node.children().getFirst();
      fields.add(bind(first, Primitive.VOID));
      types.add(new StructType.Field(first.name(), fields.getLast().type()));
    }
    return new Struct(node, new StructType(types), fields);
  }

  private static Leaf leaf(SchemaNode node, Type wanted) {
    SchemaElement element = node.element();
    LogicalType logical = logicalType(element);
    if (logical.isSetDECIMAL()) {
      return decimal(node, logical.getDECIMAL().getPrecision(), logical.getDECIMAL().getScale());
    }
    if (element.getConverted_type() == ConvertedType.DECIMAL) {
      return decimal(node, element.getPrecision(), element.getScale());
    }
    if (logical.isSetFLOAT16() && wanted != Primitive.BINARY) {
      throw unsupported(node, "FLOAT16");
    }
    Type time = wanted == Primitive.TIMESTAMP_LOCAL_TZ ? wanted : Primitive.TIMESTAMP;
    return switch (requireNonNull(element.getType())) {
      case BOOLEAN -> new Leaf(node, Primitive.BOOLEAN, Meaning.SIGNED);
      case INT32 -> int32(node, wanted);
      case INT64 -> int64(node, wanted, time);
      case INT96 -> new Leaf(node, time, Meaning.INT96);
      case FLOAT -> new Leaf(node, Primitive.FLOAT, Meaning.FLOATING);
      case DOUBLE -> new Leaf(node, Primitive.DOUBLE, Meaning.FLOATING);
      case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY ->
          wanted == Primitive.BINARY
              ? new Leaf(node, Primitive.BINARY, Meaning.BYTES)
              : new Leaf(node, Primitive.STRING, Meaning.TEXT);
    };
  }

  private static Leaf decimal(SchemaNode node, int precision, int scale) {
    if (precision < 1 || precision > DecimalType.MAX_PRECISION || scale < 0 || scale > precision) {
      throw unsupported(node, "DECIMAL(" + precision + "," + scale + ")");
    }
    return new Leaf(node, new DecimalType(precision, scale), Meaning.DECIMAL);
  }

  private static Leaf int32(SchemaNode node, Type wanted) {
    return switch (node.element().getConverted_type()) {
      case DATE -> new Leaf(node, Primitive.DATE, Meaning.DATE);
      case INT_8 -> new Leaf(node, Primitive.TINYINT, Meaning.SIGNED);
      case INT_16 -> new Leaf(node, Primitive.SMALLINT, Meaning.SIGNED);
      case UINT_8, UINT_16, UINT_32 -> new Leaf(node, Primitive.BIGINT, Meaning.UNSIGNED);
      case null, default ->
          wanted == Primitive.DATE
              ? new Leaf(node, Primitive.DATE, Meaning.DATE)
              : new Leaf(node, Primitive.INT, Meaning.SIGNED);
    };
  }

  private static Leaf int64(SchemaNode node, Type wanted, Type time) {
    LogicalType logical = logicalType(node.element());
    if (logical.isSetTIMESTAMP() && !wanted.isNumeric()) {
      TimeUnit unit = requireNonNull(logical.getTIMESTAMP().getUnit());
      if (unit.isSetNANOS()) {
        return new Leaf(node, time, Meaning.NANOS);
      }
      return new Leaf(node, time, unit.isSetMICROS() ? Meaning.MICROS : Meaning.MILLIS);
    }
    ConvertedType annotation = node.element().getConverted_type();
    if (annotation == ConvertedType.TIMESTAMP_MILLIS && !wanted.isNumeric()) {
      return new Leaf(node, time, Meaning.MILLIS);
    } else if (annotation == ConvertedType.TIMESTAMP_MICROS && !wanted.isNumeric()) {
      return new Leaf(node, time, Meaning.MICROS);
    } else if (annotation == ConvertedType.UINT_64) {
      return new Leaf(node, UNSIGNED_LONG, Meaning.UNSIGNED);
    }
    return new Leaf(node, Primitive.BIGINT, Meaning.SIGNED);
  }

  /** Whether a 64-bit timestamp is an instant, not a wall-clock time. */
  static boolean isInstant(SchemaElement element) {
    LogicalType logical = logicalType(element);
    return !logical.isSetTIMESTAMP() || logical.getTIMESTAMP().isIsAdjustedToUTC();
  }

  static LogicalType logicalType(SchemaElement element) {
    return requireNonNullElseGet(element.getLogicalType(), LogicalType::new);
  }

  private static Type elementOf(Type wanted) {
    return wanted instanceof ArrayType array ? array.element() : Primitive.VOID;
  }

  private static BadDataException unsupported(SchemaNode node, String what) {
    return new BadDataException(
        "its field " + node.name() + " is " + what + ", and Hive has no such type");
  }

  static long ticksPerSecond(TimeUnit unit) {
    if (unit.isSetNANOS()) {
      return ValueDecoders.NANOS_PER_SECOND;
    }
    return unit.isSetMICROS() ? 1_000_000 : 1_000;
  }
}
