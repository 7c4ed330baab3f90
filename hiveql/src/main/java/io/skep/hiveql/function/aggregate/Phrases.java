package io.skep.hiveql.function.aggregate;

import io.skep.core.type.ArrayType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts runs of words. When it holds too many, it forgets the rarest. */
final class Phrases implements AggregateFunction.Accumulator {
  private static final Type RESULT =
      Type.parse("array<struct<ngram:array<string>,estfrequency:double>>");
  private static final Type WORDS = new ArrayType(Primitive.STRING);
  private static final int DEFAULT_PRECISION = 20;
  private static final int MIN_KEPT = 1000;
  private static final int MAX_WORDS = 1000;

  /** The words that a run must have, with null for each that may be any. */
  private final List<?> context;

  private final int wanted;
  private final long kept;
  private final Map<List<String>, Long> counts = new HashMap<>();

  private Phrases(List<?> context, int wanted, long kept) {
    this.context = context;
    this.wanted = wanted;
    this.kept = kept;
  }

  static Expression anyWords(Aggregation aggregation) {
    int length = positive(aggregation.call(), 1);
    if (length > MAX_WORDS) {
      throw aggregation.call().invalid("a run has at most " + MAX_WORDS + " words");
    }
    return bind(aggregation, Collections.<@Nullable Object>nCopies(length, null));
  }

  static Expression inContext(Aggregation aggregation) {
    List<?> context = aggregation.call().convert(1, WORDS).constant(1, List.class);
    if (context.stream().allMatch(Objects::nonNull)) {
      throw aggregation.call().invalid("the context needs a NULL to fill");
    }
    return bind(aggregation, context);
  }

  private static Expression bind(Aggregation aggregation, List<?> context) {
    Invocation call = aggregation.call().orElse(3, Literal.of(DEFAULT_PRECISION));
    boolean sentences = ((ArrayType) call.type(0)).element() instanceof ArrayType;
    call.replace(0, sentences ? call.argument(0) : call.call("array", call.argument(0)))
        .convert(0, new ArrayType(WORDS));
    int wanted = positive(call, 2);
    long kept = Math.max(MIN_KEPT, (long) wanted * positive(call, 3));
    return aggregation.accumulating(RESULT, false, () -> new Phrases(context, wanted, kept));
  }

  private static int positive(Invocation call, int index) {
    int value = call.constant(index, Integer.class);
    if (value < 1) {
      throw call.invalid("argument " + (index + 1) + " must be positive");
    }
    return value;
  }

  @Override
  public void add(Batch arguments, int row) {
    if (arguments.column(0).get(row) instanceof List<?> sentences) {
      for (Object sentence : sentences) {
        if (sentence instanceof List<?> words) {
          for (int start = 0; start + context.size() <= words.size(); start++) {
            count(words.subList(start, start + context.size()));
          }
        }
      }
    }
  }

  private void count(List<?> run) {
    List<String> blanks = new ArrayList<>();
    for (int i = 0; i < run.size(); i++) {
      if (!(run.get(i) instanceof String word)
          || (context.get(i) != null && !word.equals(context.get(i)))) {
        return;
      }
      if (context.get(i) == null) {
        blanks.add(word);
      }
    }
    count(blanks, 1);
  }

  private void count(List<String> words, long times) {
    counts.merge(words, times, Long::sum);
    if (counts.size() > 2 * kept) {
      ranked().skip(kept).map(Map.Entry::getKey).toList().forEach(counts::remove);
    }
  }

  private Stream<Map.Entry<List<String>, Long>> ranked() {
    return counts.entrySet().stream()
        .sorted(
            Map.Entry.<List<String>, Long>comparingByValue()
                .reversed()
                .thenComparing(entry -> entry.getKey().toArray(String[]::new), Arrays::compare));
  }

  @Override
  public void merge(AggregateFunction.Accumulator other) {
    ((Phrases) other).counts.forEach(this::count);
  }

  @Override
  public void finish(Vector result, int row) {
    result.set(
        row,
        counts.isEmpty()
            ? null
            : ranked()
                .limit(wanted)
                .map(entry -> List.of(entry.getKey(), entry.getValue()))
                .toList());
  }
}
