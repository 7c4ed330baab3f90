package io.skep.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.type.Type;
import io.skep.core.vector.Vector;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@link TextParser} and {@link TextPrinter} for single Java objects, away from hot loops. */
public final class Values {
  private Values() {}

  /** The value that CAST gives for this text; null if there is none. */
  public static @Nullable Object parse(Type type, String text, ZoneId zone) {
    byte[] bytes = text.getBytes(UTF_8);
    Vector vector = Vector.create(type, 1);
    return TextParser.forCast(type, zone).parse(bytes, 0, bytes.length, vector, 0)
        ? vector.get(0)
        : null;
  }

  public static String print(Type type, Object value, ZoneId zone) {
    TextBuffer out = new TextBuffer();
    TextPrinter.of(type, zone).print(Vector.of(type, List.of(value)), 0, out);
    return out.toString();
  }
}
