package io.skep.hiveql.function.text;

import io.skep.core.text.Utf8;
import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.type.VarcharType;
import io.skep.core.vector.BytesVector;
import io.skep.hiveql.function.cast.CommonTypes;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.util.Arrays;
import java.util.List;

/** Measures, joins and cuts text. */
public final class StringFunctions extends Family {
  /** DuckDB nests a chain of {@code ||}, so a longer one runs as a kernel. */
  private static final int MAX_NATIVE_PARTS = 32;

  public StringFunctions() {
    super("Strings");
    defineLengths();
    defineJoins();
    defineCuts();
  }

  private void defineLengths() {
    define("length(text value) -> int")
        .summary("The number of characters in a string, or of bytes in a binary value.")
        .example("length('héllo')", "5")
        .bind(call -> call.type(0) == Primitive.BINARY ? byteCount(call) : characterCount(call));
    define("character_length(string text) -> int", "char_length")
        .summary("The number of characters.")
        .example("character_length('中文')", "2")
        .bind(StringFunctions::characterCount);
    define("octet_length(text value) -> int")
        .summary("The number of bytes, in UTF-8.")
        .example("octet_length('中文')", "6")
        .bind(StringFunctions::byteCount);
  }

  private void defineJoins() {
    define("concat(text part, ...)", "||")
        .summary("Joins strings, or binary values; NULL if any is NULL.")
        .example("concat('bee', '-', 42)", "bee-42")
        .bind(StringFunctions::concat);
    define("concat_ws(string separator, any part, ...) -> string")
        .summary("Joins strings and arrays of strings with a separator, leaving out NULLs.")
        .example("concat_ws('-', 'a', null, array('b', 'c'))", "a-b-c")
        .bind(StringFunctions::concatWithSeparator);
    define("repeat(string text, int times) -> string")
        .summary("The text, that many times over.")
        .example("repeat('ab', 3)", "ababab")
        .writes(StringFunctions::repeat);
    define("space(int count) -> string")
        .summary("That many spaces.")
        .example("concat('[', space(2), ']')", "[  ]")
        .bind(call -> call.call("repeat", Literal.of(" "), call.argument(0)));
    define("lpad(string text, int length, string padding) -> string")
        .summary("Pads text on the left, or cuts it, to a length. NULL if the padding is empty.")
        .example("lpad('7', 3, '0')", "007")
        .writes(row -> pad(row, true));
    define("rpad(string text, int length, string padding) -> string")
        .summary("Pads text on the right, or cuts it, to a length. NULL if the padding is empty.")
        .example("rpad('a', 4, 'xy')", "axyx")
        .writes(row -> pad(row, false));
  }

  private void defineCuts() {
    define("substr(text value, int start[, int length])", "substring", "mid")
        .summary("Part of a string or binary value. It starts at 1, or at -1 from the end.")
        .example("substr('beehive', 4, 3)", "hiv")
        .bind(StringFunctions::substring);
    define("substring_index(string text, string delimiter, int count) -> string")
        .summary("The text before that many delimiters, or after them if counted from the end.")
        .example("substring_index('a.b.c', '.', -2)", "b.c")
        .writes(StringFunctions::substringIndex);
    define("trim(string text[, string characters]) -> string")
        .summary("Removes spaces, or the given characters, from both ends.")
        .example("trim(both 'x' from 'xxaxx')", "a")
        .bind(call -> trim(call, true, true));
    define("ltrim(string text[, string characters]) -> string")
        .summary("Removes spaces, or the given characters, from the start.")
        .example("ltrim('0070', '0')", "70")
        .bind(call -> trim(call, true, false));
    define("rtrim(string text[, string characters]) -> string")
        .summary("Removes spaces, or the given characters, from the end.")
        .example("rtrim('0070', '0')", "007")
        .bind(call -> trim(call, false, true));
    define("reverse(string text) -> string")
        .summary("The characters in the opposite order.")
        .example("reverse('drawer')", "reward")
        .writes(StringFunctions::reverse);
  }

  private static Expression characterCount(Invocation call) {
    return call.result()
        .sql("length({0})")
        .writes(row -> row.setLong(Utf8.codePoints(row.data(0), row.start(0), row.end(0))));
  }

  private static Expression byteCount(Invocation call) {
    return call.result()
        .sql(call.type(0) == Primitive.BINARY ? "octet_length({0})" : "strlen({0})")
        .writes(row -> row.setLong(row.length(0)));
  }

  private static Expression concat(Invocation call) {
    Type type = concatType(call.types());
    if (type != Primitive.BINARY) {
      call.convertAll(Primitive.STRING);
    }
    return call.returning(type)
        .sql(call.count() <= MAX_NATIVE_PARTS ? "(" + call.placeholders(" || ") + ")" : null)
        .writes(
            row -> {
              row.setEmpty();
              for (int i = 0; i < row.count(); i++) {
                row.append(i);
              }
            });
  }

  private static Type concatType(List<Type> types) {
    if (types.stream().allMatch(Primitive.BINARY::equals)) {
      return Primitive.BINARY;
    }
    long length = types.stream().mapToLong(CommonTypes::maxLength).sum();
    if (types.stream().allMatch(CharType.class::isInstance)) {
      return length <= CharType.MAX_LENGTH ? new CharType((int) length) : Primitive.STRING;
    }
    return length <= VarcharType.MAX_LENGTH ? new VarcharType((int) length) : Primitive.STRING;
  }

  private static Expression concatWithSeparator(Invocation call) {
    boolean hasArray = false;
    for (int i = 1; i < call.count(); i++) {
      if (call.type(i) instanceof ArrayType) {
        call.convert(i, new ArrayType(Primitive.STRING));
        hasArray = true;
      } else {
        call.expect(i, Parameter.STRING);
      }
    }
    return call.result()
        .seeingNulls()
        .sql(hasArray ? null : "concat_ws(" + call.placeholders(", ") + ")")
        .writes(StringFunctions::join);
  }

  private static void join(Row row) {
    if (row.isNull(0)) {
      row.setNull();
      return;
    }
    row.setEmpty();
    boolean started = false;
    for (int i = 1; i < row.count(); i++) {
      if (row.vector(i) instanceof BytesVector text) {
        started = appendPart(row, text, row.index(), started);
      } else if (!row.isNull(i)) {
        for (int element = row.start(i); element < row.end(i); element++) {
          started = appendPart(row, (BytesVector) row.elements(i), element, started);
        }
      }
    }
  }

  /** Returns whether the result now has a part. */
  private static boolean appendPart(Row row, BytesVector text, int position, boolean started) {
    if (text.isNull(position)) {
      return started;
    }
    if (started) {
      row.append(0);
    }
    row.append(text.data(), text.start(position), text.start(position) + text.length(position));
    return true;
  }

  private static void repeat(Row row) {
    int length = row.length(0);
    long total = length * Math.max(0, row.getLong(1));
    int offset = row.allocate(total);
    for (int done = 0; done < total; done += length) {
      System.arraycopy(row.data(0), row.start(0), row.resultData(), offset + done, length);
    }
  }

  private static void pad(Row row, boolean left) {
    int wanted = Math.max(0, row.getInt(1));
    int missing = wanted - Utf8.codePoints(row.data(0), row.start(0), row.end(0));
    int unit = Utf8.codePoints(row.data(2), row.start(2), row.end(2));
    if (unit == 0) {
      row.setNull();
    } else if (missing <= 0) {
      row.setBytes(
          row.data(0), row.start(0), Utf8.skip(row.data(0), row.start(0), row.end(0), wanted));
    } else {
      int rest = Utf8.skip(row.data(2), row.start(2), row.end(2), missing % unit) - row.start(2);
      long padding = (long) (missing / unit) * row.length(2) + rest;
      int offset = row.allocate(padding + row.length(0));
      byte[] out = row.resultData();
      System.arraycopy(
          row.data(0), row.start(0), out, left ? offset + (int) padding : offset, row.length(0));
      int first = left ? offset : offset + row.length(0);
      for (int done = 0; done < padding; done += row.length(2)) {
        System.arraycopy(
            row.data(2),
            row.start(2),
            out,
            first + done,
            (int) Math.min(row.length(2), padding - done));
      }
    }
  }

  private static Expression substring(Invocation call) {
    boolean binary = call.type(0) == Primitive.BINARY;
    boolean forwards =
        call.known(1) instanceof Integer start
            && start > 0
            && (call.count() == 2 || (call.known(2) instanceof Integer length && length >= 0));
    return call.returning(binary ? Primitive.BINARY : Primitive.STRING)
        .standardSql(forwards && !binary ? "substring(" + call.placeholders(", ") + ")" : null)
        .writes(row -> substring(row, binary));
  }

  private static void substring(Row row, boolean binary) {
    byte[] data = row.data(0);
    int start = row.start(0);
    int end = row.end(0);
    long position = row.getLong(1);
    int length = row.count() == 2 ? Integer.MAX_VALUE : row.getInt(2);
    long skipped = Math.max(0, position - 1);
    if (position < 0) {
      skipped = position + (binary ? end - start : Utf8.codePoints(data, start, end));
    }
    if (skipped < 0 || length <= 0) {
      row.setEmpty();
    } else if (binary) {
      row.setBytes(
          data,
          (int) Math.min(end, start + skipped),
          (int) Math.min(end, start + skipped + length));
    } else {
      int first = Utf8.skip(data, start, end, (int) skipped);
      row.setBytes(data, first, Utf8.skip(data, first, end, length));
    }
  }

  private static void substringIndex(Row row) {
    long count = row.getLong(2);
    if (count == 0 || row.length(1) == 0) {
      row.setEmpty();
      return;
    }
    byte[] data = row.data(0);
    int size = row.length(1);
    int step = count > 0 ? 1 : -1;
    int last = row.end(0) - size;
    for (int i = count > 0 ? row.start(0) : last; i >= row.start(0) && i <= last; i += step) {
      if (data[i] == row.data(1)[row.start(1)]
          && Arrays.equals(data, i, i + size, row.data(1), row.start(1), row.end(1))) {
        count -= step;
        if (count == 0) {
          row.setBytes(data, step > 0 ? row.start(0) : i + size, step > 0 ? i : row.end(0));
          return;
        }
      }
    }
    row.copy(0);
  }

  private static Expression trim(Invocation call, boolean leading, boolean trailing) {
    return call.orElse(1, Literal.of(" "))
        .result()
        .writes(
            row -> {
              byte[] data = row.data(0);
              int start = row.start(0);
              int end = row.end(0);
              while (leading && start < end && isListed(row, start, Bytes.next(data, start, end))) {
                start = Bytes.next(data, start, end);
              }
              while (trailing
                  && start < end
                  && isListed(row, Bytes.previous(data, start, end), end)) {
                end = Bytes.previous(data, start, end);
              }
              row.setBytes(data, start, end);
            });
  }

  private static boolean isListed(Row row, int from, int to) {
    return Bytes.indexOf(row.data(1), row.start(1), row.end(1), row.data(0), from, to) >= 0;
  }

  private static void reverse(Row row) {
    byte[] data = row.data(0);
    int end = row.end(0);
    int target = row.allocate(row.length(0)) + row.length(0);
    byte[] out = row.resultData();
    int position = row.start(0);
    while (position < end) {
      int next = Bytes.next(data, position, end);
      target -= next - position;
      for (int i = target; position < next; i++) {
        out[i] = data[position++];
      }
    }
  }
}
