package io.skep.hiveql.function.text;

import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.type.VarcharType;
import io.skep.hiveql.function.cast.Integers;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Implementation;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.io.Serializable;
import java.time.LocalDate;

/** Hides the characters of strings, the digits of integers and the parts of dates. */
public final class MaskFunctions extends Family {
  private static final int DEFAULT_COUNT = 4;

  /** Says whether to hide the character at a place, given how many there are and the call's n. */
  private interface Region extends Serializable {
    boolean covers(int place, int length, int count);
  }

  public MaskFunctions() {
    super("Masking");
    define("mask(primitive value[, primitive replacement, ...])")
        .summary(
            "Hides a string, integer or date. The replacements are for capitals (X), small letters"
                + " (x), digits (n), other characters (kept), an integer's digits (1), the day (1),"
                + " the month (0, January) and the year (0); -1 keeps that kind.")
        .example("mask('Ab-12')", "Xx-nn")
        .bind(call -> mask(call, Mask.from(call, 1), 0, (_, _, _) -> true));
    define("mask_first_n(primitive value[, int n[, primitive replacement, ...]])")
        .summary("Masks the first n characters, by default 4.")
        .example("mask_first_n('1234-5678')", "nnnn-5678")
        .bind(call -> maskPart(call, (place, _, count) -> place < count));
    define("mask_last_n(primitive value[, int n[, primitive replacement, ...]])")
        .summary("Masks the last n characters, by default 4.")
        .example("mask_last_n('1234-5678')", "1234-nnnn")
        .bind(call -> maskPart(call, (place, length, count) -> place >= length - count));
    define("mask_show_first_n(primitive value[, int n[, primitive replacement, ...]])")
        .summary("Masks all but the first n characters, by default 4.")
        .example("mask_show_first_n('1234-5678', 2)", "12nn-nnnn")
        .bind(call -> maskPart(call, (place, _, count) -> place >= count));
    define("mask_show_last_n(primitive value[, int n[, primitive replacement, ...]])")
        .summary("Masks all but the last n characters, by default 4.")
        .example("mask_show_last_n('1234-5678', 2)", "nnnn-nn78")
        .bind(call -> maskPart(call, (place, length, count) -> place < length - count));
    define("mask_hash(primitive value)")
        .summary("The SHA-256 of a string, in hexadecimal; NULL for other types.")
        .example("substr(mask_hash('skep'), 1, 8)", "034bfc5a")
        .bind(
            call ->
                call.type(0).isText()
                    ? call.coercions()
                        .cast(
                            call.call("sha2", call.argument(0), Literal.of(256)), resultType(call))
                    : Literal.nullOf(resultType(call)));
  }

  private static Type resultType(Invocation call) {
    return switch (call.type(0)) {
      case CharType _ -> new CharType(CharType.MAX_LENGTH);
      case VarcharType _ -> new VarcharType(VarcharType.MAX_LENGTH);
      case DecimalType _ -> new DecimalType(DecimalType.MAX_PRECISION, 18);
      default -> call.type(0);
    };
  }

  private static Expression maskPart(Invocation call, Region region) {
    return mask(
        call, Mask.from(call, 2), Math.max(0, Mask.integer(call, 1, DEFAULT_COUNT)), region);
  }

  private static Expression mask(Invocation call, Mask mask, int count, Region region) {
    Type type = resultType(call);
    Implementation masked = call.returning(type).seeingNulls();
    if (type.isText()) {
      return masked.value(
          row -> row.isNull(0) ? null : text(row.getString(0), mask, count, region));
    }
    if (type.isIntegral()) {
      int bits = Integers.bits(type);
      return masked.value(
          row ->
              row.isNull(0)
                  ? null
                  : Integers.wrap(digits(row.getLong(0), mask, count, region), bits));
    }
    return type == Primitive.DATE
        ? masked.value(row -> row.get(0) instanceof LocalDate date ? mask.date(date) : null)
        : Literal.nullOf(type);
  }

  private static String text(String text, Mask mask, int count, Region region) {
    int length = text.codePointCount(0, text.length());
    StringBuilder masked = new StringBuilder(text.length());
    int position = 0;
    for (int place = 0; place < length; place++) {
      int character = text.codePointAt(position);
      position += Character.charCount(character);
      masked.appendCodePoint(
          region.covers(place, length, count) ? mask.character(character) : character);
    }
    return masked.toString();
  }

  private static long digits(long value, Mask mask, int count, Region region) {
    String digits = Long.toString(value).substring(value < 0 ? 1 : 0);
    long masked = 0;
    for (int place = 0; place < digits.length(); place++) {
      masked =
          masked * 10
              + (region.covers(place, digits.length(), count)
                  ? mask.number()
                  : digits.charAt(place) - '0');
    }
    return value < 0 ? -masked : masked;
  }
}
