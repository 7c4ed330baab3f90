package io.skep.server.settings;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces each {@code ${name}} that has a value, innermost first, and leaves the others. */
public final class Substitution {
  private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}$ ]++)}");
  private static final int MAX_DEPTH = 100;

  private final Function<String, Optional<String>> values;
  private final int depth;
  private final long maxLength;

  public Substitution(Function<String, Optional<String>> values, Settings settings) {
    this.values = values;
    this.depth = Math.clamp(settings.get(SessionSettings.SUBSTITUTION_DEPTH), 1, MAX_DEPTH);
    this.maxLength = settings.get(SessionSettings.MAX_STATEMENT_LENGTH);
  }

  public String apply(String text) {
    String current = text;
    for (int pass = 0; pass <= depth; pass++) {
      Optional<String> next = replaceOnce(current);
      if (next.isEmpty()) {
        return current;
      }
      current = next.get();
    }
    throw new SkepException(
        ErrorCode.LIMIT_EXCEEDED,
        "Variables refer to each other in a circle, or more than %d deep (%s)"
            .formatted(depth, SessionSettings.SUBSTITUTION_DEPTH.key()));
  }

  /** Refuses text of this length, if it is too long for a statement. */
  public void checkLength(int length) {
    if (maxLength > 0 && length > maxLength) {
      throw new SkepException(
          ErrorCode.LIMIT_EXCEEDED,
          "The statement is longer than %d characters (%s)"
              .formatted(maxLength, SessionSettings.MAX_STATEMENT_LENGTH.key()));
    }
  }

  private Optional<String> replaceOnce(String text) {
    Matcher reference = REFERENCE.matcher(text);
    StringBuilder result = new StringBuilder();
    int copied = 0;
    while (reference.find()) {
      Optional<String> value = values.apply(reference.group(1));
      if (value.isPresent()) {
        result.append(text, copied, reference.start()).append(value.get());
        copied = reference.end();
        checkLength(result.length());
      }
    }
    return copied == 0
        ? Optional.empty()
        : Optional.of(result.append(text, copied, text.length()).toString());
  }
}
