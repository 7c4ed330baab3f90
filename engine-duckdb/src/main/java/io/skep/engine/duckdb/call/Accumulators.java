package io.skep.engine.duckdb.call;

import static java.util.Objects.requireNonNull;

import io.skep.hiveql.plan.AggregateFunction.Accumulator;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the accumulators that DuckDB's groups refer to. Threads may use different entries side by
 * side; DuckDB orders the uses of any one.
 */
final class Accumulators {
  private static final int PAGE_SIZE = 4096;

  private volatile @Nullable Accumulator[][] pages = {};
  private int[] free = new int[16];
  private int freeCount;
  private int size;

  synchronized int add(Accumulator accumulator) {
    int index = freeCount > 0 ? free[--freeCount] : size++;
    @Nullable Accumulator[][] current = pages;
    if (index == current.length * PAGE_SIZE) {
      current = Arrays.copyOf(current, current.length + 1);
      current[current.length - 1] = new Accumulator[PAGE_SIZE];
      pages = current;
    }
    current[index / PAGE_SIZE][index % PAGE_SIZE] = accumulator;
    return index;
  }

  Accumulator get(int index) {
    return requireNonNull(pages[index / PAGE_SIZE][index % PAGE_SIZE]);
  }

  synchronized void remove(int index) {
    pages[index / PAGE_SIZE][index % PAGE_SIZE] = null;
    if (freeCount == free.length) {
      free = Arrays.copyOf(free, 2 * freeCount);
    }
    free[freeCount++] = index;
  }
}
