package io.skep.hiveql.analyzer;

import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.SortKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The order in which Hive would give some rows. It costs nothing until a step that can observe it
 * turns it into sort keys.
 *
 * @param distribution the keys of DISTRIBUTE BY
 * @param stated the keys of ORDER BY or SORT BY, which results, files and scripts follow
 * @param incidental what decides among rows that those leave equal, such as their place in a file
 * @param shuffled whether the incidental keys come from a grouping or a window. All rows have then
 *     been read anyway, so that a LIMIT can follow them cheaply
 */
record RowOrder(
    List<Expression> distribution,
    List<SortKey> stated,
    List<SortKey> incidental,
    boolean shuffled) {
  static final RowOrder NONE = incidental(List.of());

  static RowOrder incidental(List<SortKey> keys) {
    return new RowOrder(List.of(), List.of(), keys, false);
  }

  /** The order of rows that are numbered. */
  static RowOrder by(Expression number) {
    return incidental(List.of(ascending(number)));
  }

  static RowOrder shuffled(List<SortKey> keys) {
    return new RowOrder(List.of(), List.of(), keys, true);
  }

  static RowOrder grouped(List<? extends Expression> keys) {
    return shuffled(keys.stream().map(RowOrder::ascending).toList());
  }

  static SortKey ascending(Expression key) {
    return new SortKey(key, true, false);
  }

  List<SortKey> all() {
    Map<Expression, SortKey> keys = new LinkedHashMap<>();
    Stream.concat(stated.stream(), incidental.stream())
        .forEach(key -> keys.putIfAbsent(key.key(), key));
    return List.copyOf(keys.values());
  }

  List<SortKey> forLimit() {
    return shuffled ? all() : stated;
  }

  /** The order after each row has become several, which the position counts. */
  RowOrder then(Expression position) {
    List<SortKey> keys = new ArrayList<>(stated.isEmpty() ? incidental : all());
    keys.add(ascending(position));
    return stated.isEmpty()
        ? new RowOrder(distribution, stated, keys, shuffled)
        : new RowOrder(distribution, keys, List.of(), shuffled);
  }

  RowOrder map(UnaryOperator<Expression> change) {
    return new RowOrder(
        Expressions.map(distribution, change),
        Expressions.mapKeys(stated, change),
        Expressions.mapKeys(incidental, change),
        shuffled);
  }
}
