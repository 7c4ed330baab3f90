package io.skep.hiveql.function.cast;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.text.TextBuffer;
import io.skep.core.text.TextParser;
import io.skep.core.text.TextPrinter;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.LongVector;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Casts to and from text. */
final class TextCasts {
  private static final byte[] TRUE = "TRUE".getBytes(UTF_8);
  private static final byte[] FALSE = "FALSE".getBytes(UTF_8);

  private TextCasts() {}

  static Expression toText(Invocation call, Type target) {
    Type source = call.type(0);
    ZoneId zone = zone(call, source);
    return call.returning(target)
        .sql(sql(source, target))
        .perThread(
            () -> {
              TextPrinter printer = printer(source, zone);
              TextParser cutter = TextParser.of(target, zone);
              TextBuffer text = new TextBuffer();
              return row -> {
                text.clear();
                printer.print(row.vector(0), row.index(), text);
                cutter.parse(text.bytes(), 0, text.length(), row.result(), row.index());
              };
            });
  }

  static Expression fromText(Invocation call, Type target) {
    ZoneId zone = zone(call, target);
    return call.returning(target)
        .perThread(
            () -> {
              TextParser parser = TextParser.forCast(target, zone);
              return row -> {
                if (!parser.parse(
                    row.data(0), row.start(0), row.end(0), row.result(), row.index())) {
                  row.setNull();
                }
              };
            });
  }

  private static ZoneId zone(Invocation call, Type type) {
    return type == Primitive.TIMESTAMP_LOCAL_TZ ? call.zone() : ZoneOffset.UTC;
  }

  /** Unlike a result, a cast writes booleans in capitals and does not pad a CHAR. */
  private static TextPrinter printer(Type source, ZoneId zone) {
    if (source == Primitive.BOOLEAN) {
      return (vector, row, out) ->
          out.append(((LongVector) vector).values()[row] == 0 ? FALSE : TRUE);
    }
    return TextPrinter.of(source.isText() ? Primitive.STRING : source, zone);
  }

  private static @Nullable String sql(Type source, Type target) {
    // DuckDB prints a decimal that has no integer digits as .5
    boolean printsAlike =
        source.isIntegral()
            || (source instanceof DecimalType decimal && decimal.integerDigits() > 0);
    if (!printsAlike && !source.isText()) {
      return null;
    }
    String text = printsAlike ? "CAST({0} AS VARCHAR)" : "{0}";
    String cut =
        CommonTypes.maxLength(source) <= CommonTypes.maxLength(target)
            ? text
            : "left(%s, %d)".formatted(text, CommonTypes.maxLength(target));
    return target instanceof CharType && !(source instanceof CharType && cut.equals(text))
        ? "rtrim(" + cut + ", ' ')"
        : cut;
  }
}
