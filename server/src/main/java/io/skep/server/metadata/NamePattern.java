package io.skep.server.metadata;

import io.skep.metastore.filter.Wildcards;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A name as a JDBC client asks for it: with {@code %} and {@code _}, in any letter case. */
public final class NamePattern implements Predicate<String> {
  private final List<Wildcards> choices;

  /** No pattern matches every name. Hive also takes its own {@code *} and {@code |} here. */
  public NamePattern(@Nullable String pattern) {
    String text = pattern == null || pattern.isEmpty() ? "%" : pattern.toLowerCase(Locale.ROOT);
    this.choices =
        Arrays.stream(text.replace(".*", "%").replace('*', '%').split("\\|"))
            .map(Wildcards::like)
            .toList();
  }

  @Override
  public boolean test(String name) {
    String lowerCase = name.toLowerCase(Locale.ROOT);
    return choices.stream().anyMatch(choice -> choice.matches(lowerCase));
  }
}
