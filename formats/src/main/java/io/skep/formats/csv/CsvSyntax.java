package io.skep.formats.csv;

import io.skep.core.text.TextBuffer;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FormatOptions;
import org.jspecify.annotations.Nullable;

/**
 * The rules of quoted CSV. A quote opens a field only at its start, and is plain text elsewhere.
 */
record CsvSyntax(byte separator, byte quote, byte escape) implements SerDe.Quoting {
  static CsvSyntax of(FormatOptions options) {
    byte escape = character(options, "escapeChar", '"');
    return new CsvSyntax(
        character(options, "separatorChar", ','),
        character(options, "quoteChar", '"'),
        // Hive takes the double quote, which is the default, to mean that a backslash escapes too.
        escape == '"' ? (byte) '\\' : escape);
  }

  private static byte character(FormatOptions options, String key, char defaultValue) {
    String text = options.find(key).orElse(String.valueOf(defaultValue));
    if (text.isEmpty() || text.charAt(0) > Byte.MAX_VALUE) {
      throw options.invalid(key, "it must be an ASCII character");
    }
    return (byte) text.charAt(0);
  }

  /** Appends the field that begins at {@code start}, and returns the position that ends it. */
  int readField(byte[] data, int start, int end, TextBuffer out) {
    int position = openingQuote(data, start, end);
    if (position < 0) {
      return copyUntil(separator, data, start, end, out);
    }
    position = closingQuote(data, position + 1, end, out);
    return copyUntil(separator, data, position + 1, end, out);
  }

  @Override
  public boolean endsInside(byte[] line, int start, int end, boolean startsInside) {
    boolean inside = startsInside;
    for (int position = start; position <= end; position++) {
      int opening = inside ? position - 1 : openingQuote(line, position, end);
      if (inside || opening >= 0) {
        position = closingQuote(line, opening + 1, end, null);
        if (position == end) {
          return true;
        }
        position++;
      }
      inside = false;
      position = copyUntil(separator, line, position, end, null);
    }
    return false;
  }

  private int openingQuote(byte[] data, int start, int end) {
    int position = start;
    while (position < end && data[position] == ' ' && separator != ' ') {
      position++;
    }
    return position < end && data[position] == quote ? position : -1;
  }

  private int closingQuote(byte[] data, int start, int end, @Nullable TextBuffer out) {
    int position = copyUntil(quote, data, start, end, out);
    while (position + 1 < end && data[position + 1] == quote) {
      if (out != null) {
        out.append(quote);
      }
      position = copyUntil(quote, data, position + 2, end, out);
    }
    return position;
  }

  /** As in Hive, an escape is always dropped, and protects only a quote or another escape. */
  private int copyUntil(byte stop, byte[] data, int start, int end, @Nullable TextBuffer out) {
    int plain = Math.min(start, end);
    int position = plain;
    for (; position < end && data[position] != stop; position++) {
      if (data[position] == escape && escape != quote) {
        if (out != null) {
          out.append(data, plain, position - plain);
        }
        plain = position + 1;
        if (plain < end && (data[plain] == quote || data[plain] == escape)) {
          position++;
        }
      }
    }
    if (out != null) {
      out.append(data, plain, position - plain);
    }
    return position;
  }
}
