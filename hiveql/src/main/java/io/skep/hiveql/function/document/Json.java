package io.skep.hiveql.function.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.skep.hiveql.function.define.Row;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads JSON as maps, lists, strings, numbers and booleans, building only what is wanted. */
final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  /** Says which members to keep. Depth counts the objects around the one that has the member. */
  interface Selection {
    Selection ALL = (_, _) -> true;

    boolean keeps(int depth, String name);
  }

  private Json() {}

  /** The value of a row's first argument; null if it is not JSON. */
  static @Nullable Object read(Row row, Selection selection) {
    try (JsonParser parser = FACTORY.createParser(row.data(0), row.start(0), row.length(0))) {
      return parser.nextToken() == null ? null : read(parser, selection, 0);
    } catch (IOException e) {
      return null;
    }
  }

  private static @Nullable Object read(JsonParser parser, Selection selection, int depth)
      throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        Map<String, @Nullable Object> members = new LinkedHashMap<>(4);
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
          parser.nextToken();
          if (selection.keeps(depth, name)) {
            members.put(name, read(parser, selection, depth + 1));
          } else {
            parser.skipChildren();
          }
        }
        yield members;
      }
      case START_ARRAY -> {
        List<@Nullable Object> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          elements.add(read(parser, selection, depth));
        }
        yield elements;
      }
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT -> parser.getNumberValue();
      case VALUE_NUMBER_FLOAT -> new Fraction(parser.getText());
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> null;
    };
  }

  /** A number that is not an integer. Its digits are kept for decimals; it shows as a double. */
  record Fraction(String digits) {
    @Override
    public String toString() {
      return Double.toString(Double.parseDouble(digits));
    }
  }

  /** A scalar as bare text, and anything else as compact JSON. */
  static @Nullable String text(@Nullable Object value) {
    if (!(value instanceof Map || value instanceof List)) {
      return value == null ? null : value.toString();
    }
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      write(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
    switch (value) {
      case Map<?, ?> members -> {
        out.writeStartObject();
        for (Map.Entry<?, ?> member : members.entrySet()) {
          out.writeFieldName((String) member.getKey());
          write(member.getValue(), out);
        }
        out.writeEndObject();
      }
      case List<?> elements -> {
        out.writeStartArray();
        for (Object element : elements) {
          write(element, out);
        }
        out.writeEndArray();
      }
      case String text -> out.writeString(text);
      case null, default -> out.writeRawValue(String.valueOf(value));
    }
  }
}
