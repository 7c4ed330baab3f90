package io.skep.core.error;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the valid name that a misspelt one most likely meant. */
public final class Suggestions {
  private Suggestions() {}

  /** A sentence to append to an error, or nothing when no candidate is close. */
  public static String didYouMean(String name, Collection<String> candidates) {
    return nearest(name, candidates).map(found -> ". Did you mean '" + found + "'?").orElse("");
  }

  public static Optional<String> nearest(String name, Collection<String> candidates) {
    String wanted = name.toLowerCase(Locale.ROOT);
    int bestDistance = Math.clamp(wanted.length() / 3, 1, 3) + 1;
    String best = null;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - wanted.length()) < bestDistance) {
        int distance = distance(wanted, candidate.toLowerCase(Locale.ROOT));
        if (distance < bestDistance) {
          bestDistance = distance;
          best = candidate;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** Edit distance in which swapping two neighbours counts as one slip. */
  private static int distance(String left, String right) {
    int[] twoBack = new int[right.length() + 1];
    int[] previous = IntStream.rangeClosed(0, right.length()).toArray();
    for (int i = 1; i <= left.length(); i++) {
      int[] current = new int[right.length() + 1];
      current[0] = i;
      for (int j = 1; j <= right.length(); j++) {
        int substitution = previous[j - 1] + (left.charAt(i - 1) == right.charAt(j - 1) ? 0 : 1);
        current[j] = Math.min(substitution, Math.min(previous[j], current[j - 1]) + 1);
        if (i > 1
            && j > 1
            && left.charAt(i - 1) == right.charAt(j - 2)
            && left.charAt(i - 2) == right.charAt(j - 1)) {
          current[j] = Math.min(current[j], twoBack[j - 2] + 1);
        }
      }
      twoBack = previous;
      previous = current;
    }
    return previous[right.length()];
  }
}
