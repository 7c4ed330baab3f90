package io.skep.hiveql.function.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.function.define.Row;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A Java regular expression, for one thread. One that is plain text is searched for as bytes. */
final class Regex {
  /** Characters that mean themselves, and punctuation that a backslash or brackets make do so. */
  private static final Pattern PLAIN_CHARACTER =
      Pattern.compile("([^\\\\.\\[\\]{}()*+?^$|])|\\\\(\\p{Punct})|\\[([.*+?$|,;:])]");

  private final Matcher matcher;
  private final byte[] plain;

  /** Takes the pieces that a text is split into. */
  interface Pieces {
    void add(byte[] data, int start, int end);
  }

  Regex(String expression) {
    try {
      matcher = Pattern.compile(expression).matcher("");
    } catch (PatternSyntaxException e) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE,
          "Invalid regular expression '%s': %s".formatted(expression, e.getDescription()),
          e);
    }
    plain = plainText(expression).getBytes(UTF_8);
  }

  /** The one text that the expression matches; empty if it is not so simple. */
  private static String plainText(String expression) {
    StringBuilder text = new StringBuilder();
    Matcher character = PLAIN_CHARACTER.matcher(expression);
    for (int position = 0; position < expression.length(); position = character.end()) {
      if (!character.region(position, expression.length()).lookingAt()) {
        return "";
      }
      for (int group = 1; group <= character.groupCount(); group++) {
        text.append(Objects.toString(character.group(group), ""));
      }
    }
    return text.toString();
  }

  /** A matcher over the row's first argument. */
  Matcher in(Row row) {
    return matcher.reset(new WatchedText(row.getString(0), row));
  }

  boolean isFoundIn(Row row) {
    return plain.length > 0
        ? Bytes.indexOf(row.data(0), row.start(0), row.end(0), plain, 0, plain.length) >= 0
        : in(row).find();
  }

  /** Splits as {@link Pattern#split(CharSequence, int)} does with a limit other than zero. */
  void split(Row row, byte[] data, int start, int end, int limit, Pieces pieces) {
    if (plain.length == 0) {
      WatchedText text = new WatchedText(new String(data, start, end - start, UTF_8), row);
      for (String piece : matcher.pattern().split(text, limit)) {
        byte[] bytes = piece.getBytes(UTF_8);
        pieces.add(bytes, 0, bytes.length);
      }
      return;
    }
    int position = start;
    for (int count = 1; count != limit; count++) {
      int found = Bytes.indexOf(data, position, end, plain, 0, plain.length);
      if (found < 0) {
        break;
      }
      pieces.add(data, position, found);
      position = found + plain.length;
    }
    pieces.add(data, position, end);
  }
}
