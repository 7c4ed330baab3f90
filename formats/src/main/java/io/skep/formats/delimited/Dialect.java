package io.skep.formats.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.formats.spi.FormatOptions;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The delimiters, the escape and the spelling of NULL of one table. */
public final class Dialect {
  static final String FIELD_DELIMITER = "field.delim";
  static final int NO_ESCAPE = Integer.MIN_VALUE;

  private final FormatOptions options;
  private final byte[] fieldDelimiter;
  private final byte[] separators;
  private final int escape;
  private final byte[] nullText;
  private final byte nullStart;

  private Dialect(FormatOptions options, byte[] fieldDelimiter) {
    this.options = options;
    this.fieldDelimiter = fieldDelimiter;
    separators = defaultSeparators();
    separators[0] = fieldDelimiter[0];
    // Hive 1 and 2 stored the collection delimiter under a misspelt key.
    separators[1] =
        firstByte(options, "collection.delim", "colelction.delim").orElse(separators[1]);
    separators[2] = firstByte(options, "mapkey.delim").orElse(separators[2]);
    escape =
        options.find("escape.delim").isEmpty()
            ? NO_ESCAPE
            : firstByte(options, "escape.delim").orElse((byte) '\\');
    nullText = options.find("serialization.null.format").orElse("\\N").getBytes(UTF_8);
    nullStart = nullText.length == 0 ? 0 : nullText[0];
  }

  /** LazySimpleSerDe's, whose field delimiter is one byte. */
  public static Dialect simple(FormatOptions options) {
    byte field = firstByte(options, FIELD_DELIMITER, "serialization.format").orElse((byte) 1);
    return new Dialect(options, new byte[] {field});
  }

  static Dialect multiple(FormatOptions options) {
    String delimiter = options.find(FIELD_DELIMITER).orElse("");
    if (delimiter.isEmpty()) {
      throw options.invalid(FIELD_DELIMITER, "MultiDelimitSerDe needs a delimiter");
    }
    return new Dialect(options, delimiter.getBytes(UTF_8));
  }

  /** The byte that a property gives as a number, or else as its first character. */
  static byte asByte(String text) {
    return isNumber(text) ? Byte.parseByte(text) : (byte) text.charAt(0);
  }

  static boolean isNumber(String text) {
    return text.matches("[-+]?\\d{1,3}") && Integer.parseInt(text) == (byte) Integer.parseInt(text);
  }

  private static Optional<Byte> firstByte(FormatOptions options, String... keys) {
    return Stream.of(keys)
        .flatMap(key -> options.find(key).stream())
        .filter(text -> !text.isEmpty())
        .findFirst()
        .map(Dialect::asByte);
  }

  /** The control characters that text seldom holds, then the bytes above ASCII. */
  private static byte[] defaultSeparators() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    IntStream.range(1, ' ').filter(c -> "\t\n\f\r\033".indexOf(c) < 0).forEach(bytes::write);
    IntStream.range(Byte.MIN_VALUE, 0).forEach(bytes::write);
    return bytes.toByteArray();
  }

  FormatOptions options() {
    return options;
  }

  byte[] fieldDelimiter() {
    return fieldDelimiter;
  }

  /** What separates the parts of a value that is nested this deep. A row's fields are level 0. */
  byte separator(int level) {
    if (level >= separators.length) {
      throw new SkepException(
          ErrorCode.LIMIT_EXCEEDED,
          "Table %s is nested too deeply for delimited text, which has %d delimiters"
              .formatted(options.table().name(), separators.length));
    }
    return separators[level];
  }

  int escape() {
    return escape;
  }

  byte[] nullText() {
    return nullText;
  }

  boolean lastColumnTakesRest() {
    return options.flag("serialization.last.column.takes.rest", false);
  }

  /** Whether a field spells NULL. A negative length stands for a field that is missing. */
  public boolean isNull(byte[] data, int start, int end) {
    int length = end - start;
    if (length <= 0) {
      return length < 0 || nullText.length == 0;
    }
    // The first byte is tested first, since lengths vary too much for a branch to be predicted.
    return data[start] == nullStart
        && Arrays.equals(data, start, end, nullText, 0, nullText.length);
  }

  /** The position of the next separator that is not escaped, or {@code end}. */
  int find(byte separator, byte[] data, int start, int end) {
    for (int i = start; i < end; i++) {
      if (data[i] == separator) {
        return i;
      }
      if (data[i] == escape) {
        i++;
      }
    }
    return end;
  }

  /** The position of the next field delimiter that is not escaped, or {@code end}. */
  int findField(byte[] data, int start, int end) {
    int length = fieldDelimiter.length;
    for (int i = start; ; i++) {
      i = find(fieldDelimiter[0], data, i, end);
      if (i > end - length) {
        return end;
      }
      if (length == 1 || Arrays.equals(data, i, i + length, fieldDelimiter, 0, length)) {
        return i;
      }
    }
  }
}
