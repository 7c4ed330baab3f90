package io.skep.formats.orc;

import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.formats.io.BadDataException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.orc.OrcProto;

/** Matches a file's types to a table's, and makes the readers of the parts that are wanted. */
final class OrcSchema {
  private static final int MAX_DEPTH = 100;
  private static final Pattern INTERNAL_NAME = Pattern.compile("_col\\d+");

  /** What Hive 0.11's decimals, which had no precision, are taken to be. */
  private static final DecimalType OLD_DECIMAL = new DecimalType(38, 18);

  private final OrcTail tail;

  OrcSchema(OrcTail tail) {
    this.tail = tail;
  }

  /** Whether this is a name that Hive before version 2 gave to every file's columns. */
  static boolean isInternalName(String name) {
    return INTERNAL_NAME.matcher(name).matches();
  }

  OrcProto.Type type(int id) {
    return tail.footer().getTypes(id);
  }

  /** The id of a struct's field, or -1. */
  int field(int struct, int position, String name, boolean byPosition) {
    OrcProto.Type type = type(struct);
    if (byPosition || type.getFieldNamesList().stream().allMatch(OrcSchema::isInternalName)) {
      return position < type.getSubtypesCount() ? type.getSubtypes(position) : -1;
    }
    for (int i = 0; i < type.getFieldNamesCount(); i++) {
      if (type.getFieldNames(i).equalsIgnoreCase(name)) {
        return type.getSubtypes(i);
      }
    }
    return -1;
  }

  ColumnReader reader(int id, Type wanted) {
    return reader(id, wanted, 0);
  }

  private ColumnReader reader(int id, Type wanted, int depth) {
    if (depth > MAX_DEPTH) {
      throw BadDataException.corrupt("its schema is nested too deeply");
    }
    OrcProto.Type type = type(id);
    if (!type.hasKind() && type.getUnknownFields().hasField(OrcProto.Type.KIND_FIELD_NUMBER)) {
      throw new BadDataException("it has a column of a type that Hive does not have");
    }
    boolean hybrid = tail.hybridCalendar();
    return switch (type.getKind()) {
      case BOOLEAN -> new NumberReaders.Bytes(id, Primitive.BOOLEAN);
      case BYTE -> new NumberReaders.Bytes(id, Primitive.TINYINT);
      case SHORT -> new NumberReaders.Integers(id, Primitive.SMALLINT, false);
      case INT -> new NumberReaders.Integers(id, Primitive.INT, false);
      case LONG -> new NumberReaders.Integers(id, Primitive.BIGINT, false);
      case DATE -> new NumberReaders.Integers(id, Primitive.DATE, hybrid);
      case FLOAT -> new NumberReaders.Floats(id, Primitive.FLOAT);
      case DOUBLE -> new NumberReaders.Floats(id, Primitive.DOUBLE);
      case DECIMAL -> new DecimalReader(id, decimal(type, wanted));
      case STRING -> new BytesReader(id, Primitive.STRING);
      case VARCHAR ->
          new BytesReader(
              id,
              wanted instanceof VarcharType(int length) && length >= type.getMaximumLength()
                  ? wanted
                  : Primitive.STRING);
      case CHAR ->
          new BytesReader(
              id, new CharType(Math.clamp(type.getMaximumLength(), 1, CharType.MAX_LENGTH)));
      case BINARY, GEOMETRY, GEOGRAPHY -> new BytesReader(id, Primitive.BINARY);
      case TIMESTAMP -> new TimestampReader(id, Primitive.TIMESTAMP, hybrid);
      case TIMESTAMP_INSTANT -> new TimestampReader(id, Primitive.TIMESTAMP_LOCAL_TZ, hybrid);
      case LIST -> {
        List<ColumnReader> element = children(type, wanted, depth);
        yield new NestedReaders.Repeated(id, new ArrayType(element.getFirst().type), element);
      }
      case MAP -> {
        List<ColumnReader> entry = children(type, wanted, depth);
        yield new NestedReaders.Repeated(
            id, new MapType(entry.get(0).type, entry.get(1).type), entry);
      }
      case UNION -> {
        List<ColumnReader> alternatives = children(type, wanted, depth);
        yield new NestedReaders.Union(
            id, new UnionType(alternatives.stream().map(each -> each.type).toList()), alternatives);
      }
      case STRUCT ->
          struct(id, wanted instanceof StructType struct ? struct.fields() : List.of(), depth);
    };
  }

  private List<ColumnReader> children(OrcProto.Type type, Type wanted, int depth) {
    List<Type> parts =
        switch (wanted) {
          case ArrayType array -> List.of(array.element());
          case MapType map -> List.of(map.key(), map.value());
          case UnionType union -> union.alternatives();
          default -> List.of();
        };
    return IntStream.range(0, type.getSubtypesCount())
        .mapToObj(
            i ->
                reader(
                    type.getSubtypes(i),
                    i < parts.size() ? parts.get(i) : Primitive.VOID,
                    depth + 1))
        .toList();
  }

  /** Fields are found by name, unless the file has none of the names. */
  private ColumnReader struct(int id, List<StructType.Field> wanted, int depth) {
    boolean byPosition = wanted.stream().allMatch(field -> field(id, 0, field.name(), false) < 0);
    List<StructType.Field> fields = new ArrayList<>();
    List<ColumnReader> readers = new ArrayList<>();
    for (int i = 0; i < wanted.size(); i++) {
      int child = field(id, i, wanted.get(i).name(), byPosition);
      if (child >= 0) {
        readers.add(reader(child, wanted.get(i).type(), depth + 1));
        fields.add(new StructType.Field(wanted.get(i).name(), readers.getLast().type));
      }
    }
    return new NestedReaders.Struct(id, new StructType(fields), readers);
  }

  private static DecimalType decimal(OrcProto.Type type, Type wanted) {
    if (type.getPrecision() > 0) {
      if (type.getPrecision() > DecimalType.MAX_PRECISION
          || type.getScale() < 0
          || type.getScale() > type.getPrecision()) {
        throw BadDataException.corrupt("a decimal type is out of range");
      }
      return new DecimalType(type.getPrecision(), type.getScale());
    }
    return wanted instanceof DecimalType decimal ? decimal : OLD_DECIMAL;
  }
}
