package io.skep.hiveql.function.text;

import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * A Java regular expression in the syntax of RE2, which DuckDB runs several times faster and in
 * linear time. Only what the two read alike is translated: characters, classes, groups, choices,
 * repeats of what cannot be empty, {@code ^} and a closing {@code $}.
 *
 * @param text has no quote and nothing that a native form would take for a placeholder
 * @param certainGroups those that take part in every match, just once
 * @param takesLineEnd whether a match goes on over a last line break, before which Java's stops
 */
record Re2Pattern(
    String text, Set<Integer> certainGroups, boolean mayBeEmpty, boolean takesLineEnd) {
  /** RE2 refuses an expression whose repeats unroll to more than this. */
  private static final int MAX_SIZE = 1000;

  /** DuckDB names a group by one digit. */
  private static final int MAX_GROUP = 9;

  private static final String LINE_BREAKS = "\\n\\r\\x85\u2028\u2029";
  private static final Pattern REPEAT =
      Pattern.compile("(?:([*+?])|\\{(\\d{1,4})(,(\\d{1,4})?)?})(\\??)");
  private static final Pattern CODE = Pattern.compile("x(\\p{XDigit}{2})|u(\\p{XDigit}{4})");

  /** Nothing for an expression that is invalid, or that RE2 might read differently. */
  static Optional<Re2Pattern> of(String expression) {
    if (expression.isEmpty() || expression.length() > MAX_SIZE) {
      return Optional.empty();
    }
    try {
      Pattern _ = Pattern.compile(expression);
      return Optional.of(new Translator(expression).translate());
    } catch (PatternSyntaxException | Untranslatable _) {
      return Optional.empty();
    }
  }

  private static final class Untranslatable extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private record Piece(String text, int size, boolean mayBeEmpty) {}

  /** Reads an expression that Java has accepted. */
  private static final class Translator {
    private final String source;
    private final Set<Integer> certainGroups = new HashSet<>(Set.of(0));
    private int position;
    private int groups;
    private boolean takesLineEnd;
    private boolean matchesReturn;

    Translator(String source) {
      this.source = source;
    }

    Re2Pattern translate() {
      Piece whole = choice();
      // Java's $ does not hold between CR and LF, which RE2 has no way to say.
      require(whole.size() <= MAX_SIZE && !(takesLineEnd && matchesReturn));
      return new Re2Pattern(
          whole.text(), Set.copyOf(certainGroups), whole.mayBeEmpty(), takesLineEnd);
    }

    private Piece choice() {
      int groupsBefore = groups;
      Piece all = sequence();
      while (accept("|")) {
        Piece next = sequence();
        all =
            new Piece(
                all.text() + "|" + next.text(),
                all.size() + next.size(),
                all.mayBeEmpty() || next.mayBeEmpty());
        doubtGroupsAfter(groupsBefore);
      }
      return all;
    }

    private Piece sequence() {
      Piece all = new Piece("", 0, true);
      while (position < source.length() && !isAt("|") && !isAt(")")) {
        Piece next = repeated();
        all =
            new Piece(
                all.text() + next.text(),
                all.size() + next.size(),
                all.mayBeEmpty() && next.mayBeEmpty());
      }
      return all;
    }

    private Piece repeated() {
      int groupsBefore = groups;
      Piece body = atom();
      Matcher repeat = REPEAT.matcher(source).region(position, source.length());
      if (!repeat.lookingAt()) {
        return body;
      }
      position = repeat.end();
      doubtGroupsAfter(groupsBefore);
      require(!body.mayBeEmpty());
      if (repeat.group(1) != null) {
        return new Piece(body.text() + repeat.group(), body.size(), !repeat.group(1).equals("+"));
      }
      int least = Integer.parseInt(repeat.group(2));
      int most = repeat.group(4) == null ? least : Integer.parseInt(repeat.group(4));
      boolean endless = repeat.group(3) != null && repeat.group(4) == null;
      int size = body.size() * Math.max(most, 1);
      require(size <= MAX_SIZE);
      return new Piece(
          body.text() + "{" + least + "," + (endless ? "" : most) + "}" + repeat.group(5),
          size,
          least == 0);
    }

    private Piece atom() {
      if (accept("(")) {
        return group();
      }
      if (accept("^")) {
        return new Piece("^", 1, true);
      }
      if (accept("$")) {
        require(position == source.length());
        takesLineEnd = true;
        return new Piece("(?:\\r\\n|[" + LINE_BREAKS + "])?\\z", 1, true);
      }
      int start = position;
      String text = oneCharacter();
      matchesReturn |= Pattern.matches(source.substring(start, position), "\r");
      return new Piece(text, 1, false);
    }

    private Piece group() {
      boolean captures = !accept("?:");
      if (captures && ++groups <= MAX_GROUP) {
        certainGroups.add(groups);
      }
      Piece inner = choice();
      require(accept(")"));
      return new Piece(
          (captures ? "(" : "(?:") + inner.text() + ")", inner.size() + 1, inner.mayBeEmpty());
    }

    private String oneCharacter() {
      if (accept(".")) {
        return "[^" + LINE_BREAKS + "]";
      }
      if (accept("[")) {
        return characterClass();
      }
      require(Stream.of("*", "+", "?", "{").noneMatch(this::isAt));
      return namedClass().map(name -> "[" + name + "]").orElseGet(this::literal);
    }

    private String characterClass() {
      StringBuilder text = new StringBuilder(accept("^") ? "[^" : "[");
      int first = position;
      do {
        boolean strayHyphen = isAt("-") && position != first && !isAt("-]");
        require(!strayHyphen && !isAt("]"));
        text.append(namedClass().orElseGet(this::range));
      } while (!accept("]"));
      return text + "]";
    }

    private String range() {
      String low = classMember();
      return !isAt("-]") && accept("-") ? low + "-" + classMember() : low;
    }

    private String classMember() {
      require(!isAt("[") && !isAt("&&"));
      return literal();
    }

    private Optional<String> namedClass() {
      for (String name : List.of("digit", "space", "word")) {
        if (accept("\\" + name.charAt(0))) {
          return Optional.of("[:" + name + ":]");
        }
        if (accept("\\" + Character.toUpperCase(name.charAt(0)))) {
          return Optional.of("[:^" + name + ":]");
        }
      }
      return Optional.empty();
    }

    private String literal() {
      int character = accept("\\") ? escaped() : next();
      // The last two stand for malformed text in Java and in the engine.
      require(
          Character.getType(character) != Character.SURROGATE
              && character != '\uFFFD'
              && character < 0x100000);
      return character < 0x100
          ? "\\x" + HexFormat.of().toHexDigits((byte) character)
          : Character.toString(character);
    }

    private int escaped() {
      Matcher code = CODE.matcher(source).region(position, source.length());
      if (code.lookingAt()) {
        position = code.end();
        return HexFormat.fromHexDigits(code.group().substring(1));
      }
      int character = next();
      int control = "tnrf".indexOf(character);
      require(control >= 0 || !Character.isLetterOrDigit(character));
      return control < 0 ? character : "\t\n\r\f".charAt(control);
    }

    private void doubtGroupsAfter(int group) {
      certainGroups.removeIf(each -> each > group);
    }

    private int next() {
      require(position < source.length());
      int character = source.codePointAt(position);
      position += Character.charCount(character);
      return character;
    }

    private boolean isAt(String text) {
      return source.startsWith(text, position);
    }

    private boolean accept(String text) {
      boolean found = isAt(text);
      position += found ? text.length() : 0;
      return found;
    }

    private static void require(boolean translatable) {
      if (!translatable) {
        throw new Untranslatable();
      }
    }
  }
}
