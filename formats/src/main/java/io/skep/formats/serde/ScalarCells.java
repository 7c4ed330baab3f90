package io.skep.formats.serde;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.skep.core.text.TextParser;
import io.skep.core.text.TextPrinter;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.formats.FormatSettings;
import io.skep.formats.io.Texts;
import io.skep.formats.spi.FormatOptions;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Reads scalar cells of text, with the table properties that change how they are spelt. */
public final class ScalarCells {
  private static final String TIMESTAMP_FORMATS = "timestamp.formats";
  private static final String BASE64 = "hive.serialization.decode.binary.as.base64";

  private ScalarCells() {}

  public static TextParser parser(Type type, FormatOptions options) {
    TextParser plain = Texts.parser(type, options.zone());
    if (type == Primitive.BINARY && options.flag(BASE64, true)) {
      return ScalarCells::parseBase64;
    }
    if (type == Primitive.BOOLEAN && options.get(FormatSettings.EXTENDED_BOOLEANS)) {
      return either(ScalarCells::parseLetter, plain);
    }
    Optional<String> formats = options.find(TIMESTAMP_FORMATS);
    if (type == Primitive.TIMESTAMP && formats.isPresent()) {
      TextParser parser = plain;
      for (String pattern : List.of(formats.get().split("(?<!\\\\),", -1)).reversed()) {
        parser = either(timestamps(pattern.replace("\\,", ",").strip(), options), parser);
      }
      return parser;
    }
    return plain;
  }

  public static TextPrinter printer(Type type, FormatOptions options) {
    if (type != Primitive.BINARY || !options.flag(BASE64, true)) {
      return TextPrinter.of(type, options.zone());
    }
    Base64.Encoder encoder = Base64.getEncoder().withoutPadding();
    return (vector, row, out) ->
        out.append(encoder.encode((byte[]) requireNonNull(vector.get(row))));
  }

  private static TextParser either(TextParser first, TextParser second) {
    return (bytes, start, end, vector, row) ->
        first.parse(bytes, start, end, vector, row) || second.parse(bytes, start, end, vector, row);
  }

  /** As in Hive, bytes that are not Base64 stand for themselves. */
  private static boolean parseBase64(byte[] bytes, int start, int end, Vector vector, int row) {
    byte[] cell = Arrays.copyOfRange(bytes, start, end);
    try {
      vector.set(row, Base64.getDecoder().decode(cell));
    } catch (IllegalArgumentException _) {
      vector.set(row, cell);
    }
    return true;
  }

  private static boolean parseLetter(byte[] bytes, int start, int end, Vector vector, int row) {
    int found = end - start == 1 ? "0fF1tT".indexOf(bytes[start]) : -1;
    ((LongVector) vector).values()[row] = found / 3;
    return found >= 0;
  }

  private static TextParser timestamps(String pattern, FormatOptions options) {
    Function<String, LocalDateTime> reader = timestampReader(pattern, options);
    return (bytes, start, end, vector, row) -> {
      try {
        vector.set(row, reader.apply(new String(bytes, start, end - start, UTF_8)));
        return true;
      } catch (DateTimeException | NumberFormatException _) {
        return false;
      }
    };
  }

  private static Function<String, LocalDateTime> timestampReader(
      String pattern, FormatOptions options) {
    if (pattern.equalsIgnoreCase("millis")) {
      return text ->
          LocalDateTime.ofInstant(
              Instant.ofEpochMilli(Long.parseLong(text.replaceFirst("\\.\\d*$", ""))),
              ZoneOffset.UTC);
    }
    DateTimeFormatter formatter = formatter(pattern, options);
    return text -> {
      TemporalAccessor parsed = formatter.parse(text);
      if (parsed.isSupported(ChronoField.INSTANT_SECONDS)) {
        return LocalDateTime.ofInstant(Instant.from(parsed), ZoneOffset.UTC);
      }
      LocalTime time = parsed.query(TemporalQueries.localTime());
      return LocalDate.from(parsed).atTime(requireNonNullElse(time, LocalTime.MIDNIGHT));
    };
  }

  private static DateTimeFormatter formatter(String pattern, FormatOptions options) {
    if (pattern.equalsIgnoreCase("iso8601")) {
      return DateTimeFormatter.ISO_DATE_TIME;
    }
    if (pattern.equalsIgnoreCase("rfc1123")) {
      return DateTimeFormatter.RFC_1123_DATE_TIME;
    }
    try {
      // Hive's patterns are Joda's, in which Y is the year and ZZ an offset with a colon.
      return DateTimeFormatter.ofPattern(
          pattern.replace("YY", "yy").replace("ZZ", "XXX"), Locale.ENGLISH);
    } catch (IllegalArgumentException e) {
      throw options.invalid(TIMESTAMP_FORMATS, String.valueOf(e.getMessage()));
    }
  }
}
