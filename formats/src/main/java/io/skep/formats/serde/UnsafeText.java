package io.skep.formats.serde;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.formats.spi.FormatOptions;

/** Refuses to write a value that would not be read back as one value. */
public final class UnsafeText {
  private UnsafeText() {}

  public static SkepException lineBreak(FormatOptions options, Column column, String cure) {
    return holds(options, column, "a line break, which would split its row", cure);
  }

  public static SkepException delimiter(
      FormatOptions options, Column column, String delimiter, String cure) {
    return holds(
        options, column, "the delimiter " + literal(delimiter) + ", which would split it", cure);
  }

  /** A delimiter as it is written in a statement. */
  public static String literal(String delimiter) {
    StringBuilder text = new StringBuilder("'");
    for (int i = 0; i < delimiter.length(); i++) {
      char c = delimiter.charAt(i);
      if (c == '\t') {
        text.append("\\t");
      } else if (c < ' ' || c == '\'' || c == '\\') {
        text.append("\\%03o".formatted((int) c));
      } else {
        text.append(c);
      }
    }
    return text.append("'").toString();
  }

  private static SkepException holds(
      FormatOptions options, Column column, String what, String cure) {
    return SkepException.strict(
        ErrorCode.INVALID_VALUE,
        "A value for column %s of text table %s holds %s. %s, or store the table as ORC or Parquet"
            .formatted(column.name(), options.table().name(), what, cure));
  }
}
