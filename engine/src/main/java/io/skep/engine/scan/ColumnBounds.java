package io.skep.engine.scan;

import io.skep.formats.ColumnBound;
import io.skep.formats.ColumnBound.Test;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds in a scan's condition what a reader can check against a file's statistics. */
final class ColumnBounds {
  private final Map<Symbol, Integer> positions = new HashMap<>();
  private final List<ColumnBound> bounds = new ArrayList<>();

  private ColumnBounds(Scan scan) {
    for (Scan.ScanColumn column : scan.columns()) {
      if (column.source() instanceof Scan.DataColumn data && !column.symbol().type().isComplex()) {
        positions.put(column.symbol(), data.index());
      }
    }
  }

  static List<ColumnBound> of(Scan scan) {
    ColumnBounds found = new ColumnBounds(scan);
    Expressions.conjuncts(scan.condition()).forEach(found::add);
    return List.copyOf(found.bounds);
  }

  private void add(Expression term) {
    switch (term) {
      case Expression.IsNull(Symbol column) -> add(column, Test.IS_NULL, List.of());
      case Expression.Not(Expression.IsNull(Symbol column)) ->
          add(column, Test.IS_NOT_NULL, List.of());
      default -> ColumnTest.of(term).ifPresent(this::add);
    }
  }

  private void add(ColumnTest comparison) {
    Test test =
        switch (comparison.comparator()) {
          case EQUAL, NULL_SAFE_EQUAL -> Test.IN;
          case LESS -> Test.LESS;
          case LESS_OR_EQUAL -> Test.LESS_OR_EQUAL;
          case GREATER -> Test.GREATER;
          case GREATER_OR_EQUAL -> Test.GREATER_OR_EQUAL;
          case NOT_EQUAL -> Test.IS_NOT_NULL;
        };
    add(comparison.column(), test, test == Test.IS_NOT_NULL ? List.of() : comparison.values());
  }

  private void add(Symbol column, Test test, List<Object> values) {
    Integer position = positions.get(column);
    if (position != null) {
      bounds.add(new ColumnBound(position, test, values));
    }
  }
}
