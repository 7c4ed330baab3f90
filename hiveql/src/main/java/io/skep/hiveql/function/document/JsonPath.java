package io.skep.hiveql.function.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A path of {@code get_json_object}, such as {@code $.a[*].b}. */
final class JsonPath implements Json.Selection {
  private static final int EVERY = -1;
  private static final Pattern STEP = Pattern.compile("([^.\\[]*)((?:\\[(?:\\d{1,9}|\\*)])*+)");
  private static final Pattern INDEX = Pattern.compile("\\d+|\\*");

  /** A member's name, which is empty at the root, and the indexes that follow it. */
  private record Step(String name, int[] indexes) {}

  private final List<Step> steps;
  private final List<String> names;

  private JsonPath(List<Step> steps) {
    this.steps = steps;
    this.names = steps.stream().map(Step::name).filter(name -> !name.isEmpty()).toList();
  }

  /** Empty if the text is not a path. */
  static Optional<JsonPath> parse(String text) {
    if (!text.equals("$") && !text.startsWith("$.") && !text.startsWith("$[")) {
      return Optional.empty();
    }
    List<Step> steps = new ArrayList<>();
    String rest = text.substring(text.startsWith("$.") ? 2 : 1);
    for (String part : text.equals("$") ? new String[0] : rest.split("\\.", -1)) {
      Matcher step = STEP.matcher(part);
      if (part.isEmpty() || !step.matches() || (step.group(1).isEmpty() && !steps.isEmpty())) {
        return Optional.empty();
      }
      int[] indexes =
          INDEX
              .matcher(step.group(2))
              .results()
              .mapToInt(
                  index -> index.group().equals("*") ? EVERY : Integer.parseInt(index.group()))
              .toArray();
      steps.add(new Step(step.group(1), indexes));
    }
    return Optional.of(new JsonPath(steps));
  }

  @Override
  public boolean keeps(int depth, String name) {
    return depth >= names.size() || names.get(depth).equals(name);
  }

  @Nullable Object find(@Nullable Object root) {
    boolean startsWithName = !steps.isEmpty() && !steps.getFirst().name().isEmpty();
    if (!(root instanceof Map || (root instanceof List && !startsWithName))) {
      return null;
    }
    Object value = root;
    for (Step step : steps) {
      if (!step.name().isEmpty()) {
        value = member(value, step.name());
      }
      if (step.indexes().length > 0) {
        value = elements(value, step.indexes());
      }
    }
    return value;
  }

  /** Of an array, this takes the member of each element, and flattens those that are arrays. */
  private static @Nullable Object member(@Nullable Object value, String name) {
    if (!(value instanceof List<?> elements)) {
      return value instanceof Map<?, ?> members ? members.get(name) : null;
    }
    List<@Nullable Object> found = new ArrayList<>();
    for (Object element : elements) {
      Object member = element instanceof Map<?, ?> members ? members.get(name) : null;
      if (member instanceof List<?> several) {
        found.addAll(several);
      } else if (member != null) {
        found.add(member);
      }
    }
    return found.isEmpty() ? null : found;
  }

  /** One match stands alone; several make an array. */
  private static @Nullable Object elements(@Nullable Object value, int[] indexes) {
    List<@Nullable Object> found = new ArrayList<>();
    found.add(value);
    for (int index : indexes) {
      List<@Nullable Object> inner = new ArrayList<>();
      for (Object each : found) {
        if (each instanceof List<?> elements && index < elements.size()) {
          inner.addAll(index == EVERY ? elements : elements.subList(index, index + 1));
        }
      }
      found = inner;
    }
    if (found.size() == 1) {
      return found.getFirst();
    }
    return found.isEmpty() ? null : found;
  }
}
