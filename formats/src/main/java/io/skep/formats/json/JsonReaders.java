package io.skep.formats.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.skep.core.text.TextParser;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.vector.ArrayVector;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.formats.evolve.MapKeys;
import io.skep.formats.serde.ScalarCells;
import io.skep.formats.spi.FormatOptions;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads JSON values into vectors. One thread may use them. */
final class JsonReaders {
  /** Reads the value at the parser into its vector. */
  interface Reader {
    /** Leaves the parser at the value's last token; false if it is no value of the type. */
    boolean read(JsonParser parser, int row) throws IOException;
  }

  /** A column or a struct's field, which a key names by name or as {@code _colN}. */
  record Member(String name, int position, Vector vector, Runnable onUnparsed) {}

  private final FormatOptions options;

  JsonReaders(FormatOptions options) {
    this.options = options;
  }

  Reader object(List<Member> members) {
    Map<String, Integer> byKey = new HashMap<>();
    for (int i = 0; i < members.size(); i++) {
      byKey.put(members.get(i).name().toLowerCase(Locale.ROOT), i);
      byKey.putIfAbsent("_col" + members.get(i).position(), i);
    }
    List<Reader> readers = members.stream().map(member -> reader(member.vector())).toList();
    boolean[] present = new boolean[members.size()];
    return (parser, row) -> {
      if (!expect(parser, JsonToken.START_OBJECT)) {
        return false;
      }
      Arrays.fill(present, false);
      for (String key; (key = parser.nextFieldName()) != null; ) {
        Integer member = byKey.get(key.toLowerCase(Locale.ROOT));
        boolean isNull = parser.nextToken() == JsonToken.VALUE_NULL;
        if (member == null) {
          parser.skipChildren();
        } else {
          present[member] = !isNull && readers.get(member).read(parser, row);
          if (!present[member] && !isNull) {
            members.get(member).onUnparsed().run();
          }
        }
      }
      for (int i = 0; i < present.length; i++) {
        if (!present[i]) {
          members.get(i).vector().setNull(row);
        }
      }
      return true;
    };
  }

  private Reader reader(Vector vector) {
    return switch (vector) {
      case ArrayVector array -> array(array);
      case MapVector map -> map(map);
      case StructVector struct -> struct(struct);
      case UnionVector union -> union(union);
      default -> scalar(vector);
    };
  }

  private Reader struct(StructVector struct) {
    List<Member> members = new ArrayList<>();
    for (StructType.Field field : ((StructType) struct.type()).fields()) {
      members.add(
          new Member(field.name(), members.size(), struct.fields().get(members.size()), () -> {}));
    }
    return object(members);
  }

  private Reader array(ArrayVector array) {
    Reader element = reader(array.elements());
    return (parser, row) -> {
      if (!expect(parser, JsonToken.START_ARRAY)) {
        return false;
      }
      int offset = array.childCount();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        readNullable(element, parser, array.elements(), array.reserve(1));
      }
      array.setSlice(row, offset, array.childCount() - offset);
      return true;
    };
  }

  private Reader map(MapVector map) {
    Reader key = scalar(map.keys());
    Reader value = reader(map.values());
    return (parser, row) -> {
      if (!expect(parser, JsonToken.START_OBJECT)) {
        return false;
      }
      int offset = map.childCount();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        int entry = map.reserve(1);
        readNullable(key, parser, map.keys(), entry);
        parser.nextToken();
        readNullable(value, parser, map.values(), entry);
      }
      map.setSlice(row, offset, map.childCount() - offset);
      MapKeys.keepLast(map, row);
      return true;
    };
  }

  /** A union is an object whose one key is the tag. */
  private Reader union(UnionVector union) {
    List<Reader> alternatives = union.alternatives().stream().map(this::reader).toList();
    List<String> tags = IntStream.range(0, alternatives.size()).mapToObj(String::valueOf).toList();
    return (parser, row) -> {
      if (!expect(parser, JsonToken.START_OBJECT)) {
        return false;
      }
      boolean found = false;
      for (String key; (key = parser.nextFieldName()) != null; ) {
        int tag = tags.indexOf(key);
        parser.nextToken();
        if (tag < 0) {
          parser.skipChildren();
        } else {
          union.tags()[row] = tag;
          readNullable(alternatives.get(tag), parser, union.alternatives().get(tag), row);
          found = true;
        }
      }
      return found;
    };
  }

  private Reader scalar(Vector vector) {
    TextParser cell =
        vector.type() == Primitive.BINARY && JsonSerDe.hasRawBinary(options)
            ? TextParser.of(Primitive.BINARY, options.zone())
            : ScalarCells.parser(vector.type(), options);
    boolean holdsText = vector.type().isText();
    return (parser, row) -> {
      if (parser.currentToken().isStructStart() && !holdsText) {
        parser.skipChildren();
        return false;
      }
      byte[] text =
          parser.currentToken().isStructStart() ? copy(parser) : parser.getText().getBytes(UTF_8);
      return cell.parse(text, 0, text.length, vector, row);
    };
  }

  /** As in Hive, a string column takes an object or an array as JSON text. */
  private static byte[] copy(JsonParser parser) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator generator = JsonSerDe.JSON.createGenerator(text)) {
      generator.copyCurrentStructure(parser);
    }
    return text.toString().getBytes(UTF_8);
  }

  private static void readNullable(Reader reader, JsonParser parser, Vector vector, int row)
      throws IOException {
    if (parser.hasToken(JsonToken.VALUE_NULL) || !reader.read(parser, row)) {
      vector.setNull(row);
    }
  }

  private static boolean expect(JsonParser parser, JsonToken start) throws IOException {
    boolean found = parser.hasToken(start);
    if (!found) {
      parser.skipChildren();
    }
    return found;
  }
}
