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
import java.util.function.BinaryOperator;
import java.util.function.ToDoubleFunction;

/** Each task's best time for each product, and whether its answer was Skep's. */
final class Report {
  private static final String SKEP = Product.SKEP.label();

  /** By group, then product, then task. */
  private final Map<String, Map<String, Map<String, Duration>>> results = new LinkedHashMap<>();

  private final Map<String, Answer> firstAnswers = new HashMap<>();
  private final Set<String> disagreements = new LinkedHashSet<>();

  void addLaunch(Product product, Duration time) {
    keepBest("launch", product.label(), "first answer", time);
  }

  void add(Task task, Product product, Task.Result result) {
    String label = product.label() + task.variant();
    keepBest(task.group(), label, task.name(), result.time());
    Answer answer = result.answer();
    // Skep runs first.
    Answer skeps = firstAnswers.computeIfAbsent(task.subject() + " " + task.name(), _ -> answer);
    // Hive's answer is the standard, to the last digit and with its types.
    boolean exact = label.equals(Product.HIVE.label()) || label.equals(SKEP);
    if (!(exact ? answer.equals(skeps) : answer.isCloseTo(skeps))) {
      disagreements.add(
          "%s, %s: %s gave %s, and Skep %s"
              .formatted(task.group(), task.name(), label, brief(answer), brief(skeps)));
    }
  }

  private void keepBest(String group, String product, String task, Duration time) {
    results
        .computeIfAbsent(group, _ -> new LinkedHashMap<>())
        .computeIfAbsent(product, _ -> new LinkedHashMap<>())
        .merge(task, time, BinaryOperator.minBy(Comparator.naturalOrder()));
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
          Map<String, Duration> skep = products.getOrDefault(SKEP, Map.of());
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
  private static String closest(Map<String, Duration> tasks, Map<String, Duration> skep) {
    ToDoubleFunction<String> ratio =
        task ->
            (double) requireNonNull(tasks.get(task)).toNanos()
                / requireNonNull(skep.get(task)).toNanos();
    return tasks.keySet().stream()
        .filter(task -> tasks.size() > 1 && !tasks.equals(skep) && skep.containsKey(task))
        .min(Comparator.comparingDouble(ratio))
        .map(
            task ->
                String.format(
                    Locale.ROOT, "; least %.2f x, on %s", ratio.applyAsDouble(task), task))
        .orElse("");
  }

  private static double seconds(Map<String, Duration> tasks) {
    return tasks.values().stream().mapToLong(Duration::toNanos).sum() / 1e9;
  }

  private static String each(Map<String, Duration> tasks) {
    return tasks.values().stream()
        .map(best -> " %5d".formatted(best.toMillis()))
        .collect(joining());
  }

  private static String brief(Answer answer) {
    return answer.types() + " " + answer.cells().stream().limit(12).toList();
  }
}
