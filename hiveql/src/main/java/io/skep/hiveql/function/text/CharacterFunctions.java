package io.skep.hiveql.function.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.text.Utf8;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.cast.CommonTypes;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.codec.language.Soundex;
import org.jspecify.annotations.Nullable;

/** Looks at or changes text character by character. */
public final class CharacterFunctions extends Family {
  private static final int CASE_BIT = 'a' - 'A';

  private static final int LONG_TEXT = 256;

  public CharacterFunctions() {
    super("Characters");
    define("upper(primitive text)", "ucase")
        .summary("The text in capitals.")
        .example("upper('straße')", "STRASSE")
        .bind(call -> changeCase(call, true));
    define("lower(primitive text)", "lcase")
        .summary("The text in small letters.")
        .example("lower('ÀB')", "àb")
        .bind(call -> changeCase(call, false));
    define("initcap(string text) -> string")
        .summary("Each word with a capital first letter. White space separates words.")
        .example("initcap('hONEY bee-keeper')", "Honey Bee-keeper")
        .value(row -> capitalize(row.getString(0)));
    define("ascii(string text) -> int")
        .summary("The first byte of the text, as a signed number; 0 if it is empty.")
        .example("ascii('Abc')", "65")
        .writes(row -> row.setLong(row.length(0) == 0 ? 0 : row.data(0)[row.start(0)]));
    define("chr(bigint code) -> string")
        .summary("The character with this code, modulo 256; empty if it is negative.")
        .example("chr(65)", "A")
        .value(row -> row.getLong(0) < 0 ? "" : Character.toString(row.getInt(0) & 0xFF));
    define("translate(string text, string from, string to) -> string")
        .summary("Replaces each character of from with the one at its place in to, or removes it.")
        .example("translate('banana', 'an', 'o')", "booo")
        .value(CharacterFunctions::translate);
    define("quote(string text) -> string")
        .summary("The text in single quotes, with a backslash before each one that it holds.")
        .example("quote('bee')", "'bee'")
        .value(row -> "'" + row.getString(0).replace("'", "\\'") + "'");
    define("levenshtein(string a, string b) -> int")
        .summary("How many characters must be added, removed or replaced to turn a into b.")
        .example("levenshtein('honey', 'money')", "1")
        .writes(row -> row.setLong(distance(row)));
    define("soundex(string name) -> string")
        .summary("The Soundex code of a name; NULL if it has letters other than English ones.")
        .example("soundex('Robert')", "R163")
        .value(row -> soundex(row.getString(0)));
    define("sentences(string text[, string language[, string country]]) -> array<array<string>>")
        .summary("Splits text into sentences, and each of those into words.")
        .example("sentences('Bees hum. Wasps too!')", "[[\"Bees\",\"hum\"],[\"Wasps\",\"too\"]]")
        .bind(call -> call.result().perThread(CharacterFunctions::sentenceSplitter));
  }

  private static Expression changeCase(Invocation call, boolean upper) {
    Type type = call.type(0).isText() ? call.type(0) : Primitive.STRING;
    int first = upper ? 'a' : 'A';
    int limit = CommonTypes.maxLength(type);
    return call.convert(0, type)
        .returning(type)
        .writes(
            row -> {
              byte[] data = row.data(0);
              int start = row.start(0);
              int length = row.length(0);
              if (!Bytes.isAscii(data, start, start + length)) {
                String text = row.getString(0);
                byte[] changed =
                    (upper ? text.toUpperCase(Locale.ROOT) : text.toLowerCase(Locale.ROOT))
                        .getBytes(UTF_8);
                row.setBytes(changed, 0, Utf8.skip(changed, 0, changed.length, limit));
                return;
              }
              int offset = row.allocate(length);
              byte[] out = row.resultData();
              for (int i = 0; i < length; i++) {
                int letter = data[start + i] - first;
                // Both terms are negative only for the 26 letters; a branch here would be
                // mispredicted.
                int flip = (~letter & (letter - 26)) >> 31 & CASE_BIT;
                out[offset + i] = (byte) (data[start + i] ^ flip);
              }
            });
  }

  private static String capitalize(String text) {
    char[] characters = text.toLowerCase(Locale.ROOT).toCharArray();
    for (int i = 0; i < characters.length; i++) {
      if (i == 0 || Character.isWhitespace(characters[i - 1])) {
        characters[i] = Character.toTitleCase(characters[i]);
      }
    }
    return new String(characters);
  }

  private static String translate(Row row) {
    int[] from = row.compiled(1, text -> text.codePoints().toArray());
    int[] to = row.compiled(2, text -> text.codePoints().toArray());
    String text = row.getString(0);
    StringBuilder result = new StringBuilder(text.length());
    int position = 0;
    while (position < text.length()) {
      int character = text.codePointAt(position);
      position += Character.charCount(character);
      int place = 0;
      while (place < from.length && from[place] != character) {
        place++;
      }
      if (place == from.length) {
        result.appendCodePoint(character);
      } else if (place < to.length) {
        result.appendCodePoint(to[place]);
      }
    }
    return result.toString();
  }

  private static int distance(Row row) {
    String left = row.getString(0);
    String right = row.getString(1);
    int[] costs = new int[right.length() + 1];
    Arrays.setAll(costs, j -> j);
    for (int i = 0; i < left.length(); i++) {
      if (i % LONG_TEXT == LONG_TEXT - 1) {
        row.checkStop();
      }
      int diagonal = costs[0]++;
      for (int j = 0; j < right.length(); j++) {
        int replaced = diagonal + (left.charAt(i) == right.charAt(j) ? 0 : 1);
        diagonal = costs[j + 1];
        costs[j + 1] = Math.min(replaced, Math.min(costs[j], diagonal) + 1);
      }
    }
    return costs[right.length()];
  }

  private static @Nullable String soundex(String name) {
    try {
      return Soundex.US_ENGLISH.soundex(name);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private static Row.Writer sentenceSplitter() {
    Map<Locale, BreakIterator> sentences = new HashMap<>();
    Map<Locale, BreakIterator> words = new HashMap<>();
    return row -> {
      Locale locale =
          row.count() == 1
              ? Locale.US
              : Locale.of(row.getString(1), row.count() == 2 ? "" : row.getString(2));
      row.set(
          sentences(
              row.getString(0),
              sentences.computeIfAbsent(locale, BreakIterator::getSentenceInstance),
              words.computeIfAbsent(locale, BreakIterator::getWordInstance)));
    };
  }

  private static List<List<String>> sentences(
      String text, BreakIterator sentences, BreakIterator words) {
    return pieces(sentences, text).stream()
        .map(
            sentence ->
                pieces(words, sentence).stream()
                    .filter(word -> Character.isLetterOrDigit(word.codePointAt(0)))
                    .toList())
        .toList();
  }

  private static List<String> pieces(BreakIterator breaks, String text) {
    breaks.setText(text);
    List<String> pieces = new ArrayList<>();
    int start = breaks.first();
    for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      pieces.add(text.substring(start, end));
      start = end;
    }
    return pieces;
  }
}
