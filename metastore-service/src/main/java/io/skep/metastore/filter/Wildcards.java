package io.skep.metastore.filter;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.PrimitiveIterator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A client's pattern. Unlike a regular expression, none can take exponential time. */
public final class Wildcards {
  private static final int ANY_TEXT = -1;
  private static final int ANY_CHARACTER = -2;

  private final int[] pattern;

  private Wildcards(int[] pattern) {
    this.pattern = pattern;
  }

  /** SQL's pattern: {@code %} and {@code _}, which a backslash makes ordinary. */
  public static Wildcards like(String pattern) {
    IntStream.Builder parts = IntStream.builder();
    PrimitiveIterator.OfInt characters = pattern.codePoints().iterator();
    while (characters.hasNext()) {
      int character = characters.nextInt();
      parts.add(
          switch (character) {
            case '%' -> ANY_TEXT;
            case '_' -> ANY_CHARACTER;
            case '\\' -> characters.hasNext() ? characters.nextInt() : character;
            default -> character;
          });
    }
    return new Wildcards(parts.build().toArray());
  }

  /** The metastore's pattern for names: {@code *}, {@code .} and {@code |}, in any letter case. */
  public static Predicate<String> names(@Nullable String pattern) {
    if (pattern == null) {
      return _ -> true;
    }
    List<Wildcards> choices =
        Arrays.stream(pattern.strip().toLowerCase(Locale.ROOT).split("\\|"))
            .map(
                choice ->
                    like(
                        choice
                            .replace("%", "\\%")
                            .replace("_", "\\_")
                            .replace(".*", "%")
                            .replace('*', '%')
                            .replace('.', '_')))
            .toList();
    return name -> choices.stream().anyMatch(choice -> choice.matches(name));
  }

  public boolean matches(String value) {
    int[] text = value.codePoints().toArray();
    int at = 0;
    int part = 0;
    int lastStar = -1;
    int resume = 0;
    while (at < text.length) {
      if (part < pattern.length && pattern[part] == ANY_TEXT) {
        lastStar = part++;
        resume = at;
      } else if (part < pattern.length
          && (pattern[part] == ANY_CHARACTER || pattern[part] == text[at])) {
        part++;
        at++;
      } else if (lastStar >= 0) {
        part = lastStar + 1;
        at = ++resume;
      } else {
        return false;
      }
    }
    return Arrays.stream(pattern, part, pattern.length).allMatch(rest -> rest == ANY_TEXT);
  }
}
