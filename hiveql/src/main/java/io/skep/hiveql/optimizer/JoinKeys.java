package io.skep.hiveql.optimizer;

import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expression.Among;
import io.skep.hiveql.plan.Expression.Comparator;
import io.skep.hiveql.plan.Expression.Comparison;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.PlanNode.JoinKind;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lets a filter on one side of a join choose the partitions of the other: sales joined to the days
 * of one month need only be read for those days' keys.
 */
final class JoinKeys {
  private JoinKeys() {}

  /** What follows for one side's keys from the conditions that hold of every matching pair. */
  static List<Expression> of(PlanNode side, PlanNode otherSide, List<Expression> conditions) {
    if (!mayReadPartitions(side)) {
      return List.of();
    }
    Set<Symbol> own = new HashSet<>(side.outputs());
    List<Expression> found = new ArrayList<>();
    for (Expression condition : conditions) {
      if (condition instanceof Comparison(Comparator comparator, Expression left, Expression right)
          && comparator == Comparator.EQUAL
          && Expressions.isPure(condition)
          && !Expressions.isConstant(left)
          && !Expressions.isConstant(right)) {
        boolean leftIsOwn = own.containsAll(Expressions.symbols(left));
        Expression value = leftIsOwn ? left : right;
        if (own.containsAll(Expressions.symbols(value))
            && !value.type().isFloating()
            && !value.type().isComplex()) {
          trace(value, leftIsOwn ? right : left, otherSide, conditions).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  /**
   * The condition without those of its parts about keys that choose none of the scan's partitions.
   */
  static Expression onlyForPartitions(Expression condition, Scan scan) {
    return switch (condition) {
      case Among among ->
          columns(scan, Scan.PartitionColumn.class::isInstance)
                  .containsAll(Expressions.symbols(among))
              ? among
              : Literal.TRUE;
      case Expression.And and ->
          Expressions.and(Expressions.map(and.terms(), term -> onlyForPartitions(term, scan)));
      case Expression.Or or ->
          Expressions.or(Expressions.map(or.terms(), term -> onlyForPartitions(term, scan)));
      default -> condition;
    };
  }

  /** Follows a key down to the table that it comes from, gathering what its rows must pass. */
  private static Optional<Among> trace(
      Expression value, Expression key, PlanNode node, List<Expression> conditions) {
    if (!new HashSet<>(node.outputs()).containsAll(Expressions.symbols(key))) {
      return Optional.empty();
    }
    return switch (node) {
      case Scan scan -> {
        // A row's position may differ between two readings of its table.
        Set<Symbol> stored = columns(scan, source -> source != Scan.VirtualColumn.ROW_POSITION);
        List<Expression> filters =
            Conditions.about(conditions, stored).stream()
                .filter(filter -> !Expressions.anyMatch(filter, Among.class::isInstance))
                .toList();
        yield filters.isEmpty() || !stored.containsAll(Expressions.symbols(key))
            ? Optional.empty()
            : Optional.of(
                new Among(
                    value, new Scan(scan.table(), scan.columns(), Expressions.and(filters)), key));
      }
      case PlanNode.Filter filter ->
          trace(
              value,
              key,
              filter.input(),
              Conditions.all(conditions, Expressions.conjuncts(filter.condition())));
      case PlanNode.Project project -> {
        Map<Symbol, Symbol> names = new HashMap<>();
        for (Assignment<Expression> assignment : project.assignments()) {
          if (assignment.value() instanceof Symbol source) {
            names.put(assignment.symbol(), source);
          }
        }
        yield trace(
            value,
            Conditions.substitute(key, names),
            project.input(),
            Conditions.restate(conditions, names));
      }
      // An outer join's optional side is left alone, as a key may be made of its NULLs.
      case PlanNode.Join join ->
          Stream.of(
                  join.kind() == JoinKind.RIGHT || join.kind() == JoinKind.FULL
                      ? null
                      : join.left(),
                  join.kind() == JoinKind.LEFT || join.kind() == JoinKind.FULL
                      ? null
                      : join.right())
              .filter(Objects::nonNull)
              .flatMap(input -> trace(value, key, input, conditions).stream())
              .findFirst();
      default -> Optional.empty();
    };
  }

  private static boolean mayReadPartitions(PlanNode node) {
    return switch (node) {
      case Scan scan -> scan.table().isPartitioned();
      case PlanNode.SharedScan _, PlanNode.SpoolScan _ -> true;
      default -> PlanNodes.inputs(node).stream().anyMatch(JoinKeys::mayReadPartitions);
    };
  }

  private static Set<Symbol> columns(Scan scan, Predicate<Scan.Source> wanted) {
    return scan.columns().stream()
        .filter(column -> wanted.test(column.source()))
        .map(Scan.ScanColumn::symbol)
        .collect(Collectors.toSet());
  }
}
