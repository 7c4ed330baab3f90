package io.skep.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Each task's best time for each product, and whether its answer was Skep's. */
final class Report {
  private record Best(Duration time, Answer answer) {}

  private static final String SKEP = Product.SKEP.label();

  /** By group, then product, then task. */
  private final Map<String, Map<String, Map<String, Best>>> results = new LinkedHashMap<>();

  private final Map<String, Answer> firstAnswers = new HashMap<>();
  private final Set<String> disagreements = new LinkedHashSet<>();

  void add(String group, String product, String task, Duration time, Answer answer) {
    Map<String, Map<String, Best>> products =
        results.computeIfAbsent(group, _ -> new LinkedHashMap<>());
    products
        .computeIfAbsent(product, _ -> new LinkedHashMap<>())
        .merge(
            task,
            new Best(time, answer),
            (old, next) -> old.time().compareTo(next.time()) < 0 ? old : next);
    // Skep runs first. Groups such as "TPC-H on orc" ask the same of another format.
    Answer skeps = firstAnswers.computeIfAbsent(group.split(" on ")[0] + " " + task, _ -> answer);
    // Hive's answer is the standard, to the last digit and with its types.
    boolean exact = product.equals(Product.HIVE.label()) || product.equals(SKEP);
    boolean agrees = exact ? answer.equals(skeps) : answer.isCloseTo(skeps);
    if (!agrees) {
      disagreements.add(
          "%s, %s: %s gave %s, and Skep %s"
              .formatted(group, task, product, brief(answer), brief(skeps)));
    }
  }

  void fail(Task task, Product product, SQLException failure) {
    disagreements.add(
        "%s, %s: %s failed: %s"
            .formatted(
                task.group(),
                task.name(),
                product.label(),
                String.valueOf(failure.getMessage()).lines().findFirst().orElse("")));
  }

  boolean allAgree() {
    return disagreements.isEmpty();
  }

  void print(PrintStream out) {
    results.forEach(
        (group, products) -> {
          Map<String, Best> skep = products.getOrDefault(SKEP, Map.of());
          out.printf("%n%s%n", group);
          products.forEach(
              (product, tasks) ->
                  out.printf(
                      Locale.ROOT,
                      "  %-22s %9.3f s %8.2f x Skep's time%s%n",
                      product,
                      seconds(tasks),
                      seconds(tasks) / seconds(skep),
                      closest(tasks, skep)));
          if (skep.size() > 1) {
            products.forEach(
                (product, tasks) -> out.printf("  ms, %-12s%s%n", product, each(tasks)));
          }
        });
    out.printf("%n%s%n", allAgree() ? "All answers agree." : String.join("\n", disagreements));
  }

  /** Where a product comes nearest to Skep, among several tasks. */
  private static String closest(Map<String, Best> tasks, Map<String, Best> skep) {
    ToDoubleFunction<String> ratio =
        task ->
            (double) requireNonNull(tasks.get(task)).time().toNanos()
                / requireNonNull(skep.get(task)).time().toNanos();
    return tasks.keySet().stream()
        .filter(task -> tasks.size() > 1 && !tasks.equals(skep) && skep.containsKey(task))
        .min(Comparator.comparingDouble(ratio))
        .map(
            task ->
                String.format(
                    Locale.ROOT, "; least %.2f x, on %s", ratio.applyAsDouble(task), task))
        .orElse("");
  }

  private static double seconds(Map<String, Best> tasks) {
    return tasks.values().stream().mapToLong(best -> best.time().toNanos()).sum() / 1e9;
  }

  private static String each(Map<String, Best> tasks) {
    return tasks.values().stream()
        .map(best -> " %5d".formatted(best.time().toMillis()))
        .collect(joining());
  }

  private static String brief(Answer answer) {
    return answer.types() + " " + answer.cells().stream().limit(12).toList();
  }
}
