package io.skep.hiveql.function.text;

import io.skep.hiveql.function.define.Invocation;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** DuckDB's forms of the regular expression functions; null where it would answer differently. */
final class RegexForms {
  /** A reference to a group, or a character that needs no care in a native form. */
  private static final Pattern REPLACEMENT_PART =
      Pattern.compile("\\$(\\d)(?!\\d)|\\\\([$\\\\])|([^$\\\\{'\\x00\\p{Cs}])");

  private RegexForms() {}

  static @Nullable String find(Invocation call) {
    return pattern(call).map(found -> "regexp_matches({0}, '" + found.text() + "')").orElse(null);
  }

  static @Nullable String extract(Invocation call) {
    if (!((call.count() == 2 ? Integer.valueOf(1) : call.known(2)) instanceof Integer group)) {
      return null;
    }
    return pattern(call)
        .filter(
            found -> found.certainGroups().contains(group) && !(group == 0 && found.takesLineEnd()))
        .map(found -> "regexp_extract({0}, '" + found.text() + "', " + group + ")")
        .orElse(null);
  }

  static @Nullable String replace(Invocation call) {
    if (!(call.known(2) instanceof String replacement)) {
      return null;
    }
    // The two differ on an empty match that follows another match.
    return pattern(call)
        .filter(found -> !found.mayBeEmpty() && !found.takesLineEnd())
        .flatMap(
            found ->
                rewrite(replacement, found)
                    .map(
                        rewrite ->
                            "regexp_replace({0}, '" + found.text() + "', '" + rewrite + "', 'g')"))
        .orElse(null);
  }

  private static Optional<Re2Pattern> pattern(Invocation call) {
    return call.known(1) instanceof String expression
        ? Re2Pattern.of(expression)
        : Optional.empty();
  }

  private static Optional<String> rewrite(String replacement, Re2Pattern pattern) {
    StringBuilder rewrite = new StringBuilder();
    Matcher part = REPLACEMENT_PART.matcher(replacement);
    for (int position = 0; position < replacement.length(); position = part.end()) {
      if (!part.region(position, replacement.length()).lookingAt()) {
        return Optional.empty();
      }
      if (part.group(1) == null) {
        rewrite.append(part.group().equals("\\$") ? "$" : part.group());
      } else if (pattern.certainGroups().contains(Integer.valueOf(part.group(1)))) {
        rewrite.append('\\').append(part.group(1));
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(rewrite.toString());
  }
}
