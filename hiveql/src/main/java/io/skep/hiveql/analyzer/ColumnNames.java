package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Column;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Hive's names for the columns of results and of tables made from queries. */
final class ColumnNames {
  private ColumnNames() {}

  /** The columns under names that differ: a second {@code a} becomes {@code a_1}. */
  static List<Column> ofResult(List<Field> fields, boolean qualified) {
    Set<String> taken = new HashSet<>();
    Map<String, Integer> repeats = new HashMap<>();
    List<Column> columns = new ArrayList<>();
    for (Field field : fields) {
      String wanted = field.table() == null ? field.name() : field.table() + "." + field.name();
      String suffix = "";
      while (!taken.add(wanted + suffix)) {
        suffix = "_" + repeats.merge(wanted, 1, Integer::sum);
      }
      columns.add(new Column((qualified ? wanted : field.name()) + suffix, field.symbol().type()));
    }
    return columns;
  }

  static List<Column> ofTable(List<Field> fields) {
    return ofResult(
        fields.stream().map(field -> Field.of(field.name(), field.symbol())).toList(), false);
  }

  /** The name that an item with no alias takes from the column that it merely converts. */
  static Optional<String> inherited(Expr expression, Expression value) {
    Expr source = expression;
    while (source instanceof Expr.Cast cast) {
      source = cast.operand();
    }
    return switch (source) {
      case Expr.Name name -> Optional.of(name.identifier().name());
      case Expr.Field field -> Optional.of(field.field().name());
      case Expr.Call call when call.over() != null && value instanceof Symbol symbol ->
          Optional.of(symbol.name());
      default -> Optional.empty();
    };
  }
}
