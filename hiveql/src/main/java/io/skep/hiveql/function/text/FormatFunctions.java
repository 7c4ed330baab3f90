package io.skep.hiveql.function.text;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Primitive;
import io.skep.hiveql.function.cast.Decimals;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.IllegalFormatException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Lays numbers and other values out as text. */
public final class FormatFunctions extends Family {
  /** More places than a double has. */
  private static final int MAX_PLACES = 1100;

  public FormatFunctions() {
    super("Formatting");
    define("format_number(number value, primitive places) -> string")
        .summary("A number with commas and that many decimal places, or laid out by a pattern.")
        .example("format_number(1234567.891, 2)", "1,234,567.89")
        .bind(FormatFunctions::formatNumber);
    define("printf(string format[, primitive value, ...]) -> string")
        .summary("Fills a format, as Java's String.format does.")
        .example("printf('%05d|%.1f', 42, 2.25)", "00042|2.3")
        .bind(FormatFunctions::printf);
  }

  private static Expression formatNumber(Invocation call) {
    if (call.type(1).isText()) {
      return call.result().value(row -> format(row.compiled(1, FormatFunctions::byPattern), row));
    }
    return call.expect(1, Parameter.INT)
        .result()
        .perThread(
            () -> {
              DecimalFormat format = byPattern("#,##0");
              return row -> {
                int places = row.getInt(1);
                if (places < 0 || places > MAX_PLACES) {
                  throw new SkepException(
                      ErrorCode.INVALID_VALUE,
                      "format_number takes 0 to %d decimal places, not %d"
                          .formatted(MAX_PLACES, places));
                }
                format.setMaximumFractionDigits(places);
                format.setMinimumFractionDigits(places);
                row.set(format(format, row));
              };
            });
  }

  private static String format(DecimalFormat format, Row row) {
    return format.format(row.get(0, Number.class));
  }

  private static DecimalFormat byPattern(String pattern) {
    try {
      return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.US));
    } catch (IllegalArgumentException e) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE, "Invalid pattern for format_number: " + e.getMessage(), e);
    }
  }

  private static Expression printf(Invocation call) {
    for (int i = 1; i < call.count(); i++) {
      if (!call.type(i).isNumeric() && call.type(i) != Primitive.BOOLEAN) {
        call.convert(i, Primitive.STRING);
      }
    }
    return call.result().seeingNulls().value(row -> row.isNull(0) ? null : fill(row));
  }

  private static String fill(Row row) {
    @Nullable Object[] values = new Object[row.count() - 1];
    for (int i = 0; i < values.length; i++) {
      Object value = row.get(i + 1);
      values[i] = value instanceof BigDecimal decimal ? Decimals.normalized(decimal) : value;
    }
    String format = row.compiled(0, text -> text);
    try {
      return String.format(Locale.US, format, values);
    } catch (IllegalFormatException e) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE,
          "The format '%s' does not fit the arguments of printf: %s"
              .formatted(format, e.getMessage()),
          e);
    }
  }
}
