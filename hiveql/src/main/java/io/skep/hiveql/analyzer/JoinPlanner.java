package io.skep.hiveql.analyzer;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.JoinKind;
import io.skep.hiveql.plan.PlanNode.SmallSide;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Relation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Joins two planned relations. */
final class JoinPlanner {
  /** A chain of CTEs that each join the one before to itself would double the keys at each step. */
  private static final int MAX_ORDER_KEYS = 16;

  private JoinPlanner() {}

  /** The small tables are those that a MAPJOIN hint names. */
  static Rows plan(
      Relation.Join join, Rows left, Rows right, Set<String> smallTables, Environment env) {
    SmallSide small =
        isAmong(right, smallTables)
            ? SmallSide.RIGHT
            : isAmong(left, smallTables) ? SmallSide.LEFT : SmallSide.UNKNOWN;
    if (!join.using().isEmpty()) {
      return using(join, left, right, small, env);
    }
    Expression condition =
        join.on() == null
            ? Literal.TRUE
            : ExpressionAnalyzer.of("ON", concat(left.fields(), right.fields()), env)
                .condition(join.on());
    return join(kind(join), left, right, condition, small);
  }

  private static boolean isAmong(Rows side, Set<String> tables) {
    return !tables.isEmpty()
        && side.fields().stream()
            .allMatch(field -> field.table() != null && tables.contains(field.table()));
  }

  private static Rows join(
      JoinKind kind, Rows left, Rows right, Expression condition, SmallSide small) {
    PlanNode node = new PlanNode.Join(kind, left.node(), right.node(), condition, small);
    return isFilter(kind)
        ? left.with(node)
        : new Rows(
            node,
            concat(left.fields(), right.fields()),
            RowOrder.incidental(
                concat(left.order().all(), right.order().all()).stream()
                    .limit(MAX_ORDER_KEYS)
                    .toList()));
  }

  /** Each named column appears once, before the others; each side's own needs its table's name. */
  private static Rows using(
      Relation.Join join, Rows left, Rows right, SmallSide small, Environment env) {
    JoinKind kind = kind(join);
    Namespace leftColumns = new Namespace(left.fields());
    Namespace rightColumns = new Namespace(right.fields());
    Projection projection = new Projection(env.planning());
    List<Expression> equalities = new ArrayList<>();
    List<Field> fields = new ArrayList<>();
    Set<Field> merged = new HashSet<>();
    for (Identifier name : join.using()) {
      Field ofLeft = find(leftColumns, name, "left");
      Field ofRight = find(rightColumns, name, "right");
      merged.add(ofLeft);
      merged.add(ofRight);
      equalities.add(Errors.at(name, () -> env.call("=", ofLeft.symbol(), ofRight.symbol())));
      Field shown =
          switch (kind) {
            case INNER, LEFT, SEMI, ANTI -> ofLeft;
            case RIGHT -> ofRight;
            case FULL ->
                ofLeft.with(
                    projection.addAnew(
                        name.name(), env.call("coalesce", ofLeft.symbol(), ofRight.symbol())));
          };
      fields.add(shown.with(Field.Visibility.UNQUALIFIED));
    }
    Rows joined = join(kind, left, right, Expressions.and(equalities), small);
    if (isFilter(kind)) {
      return joined;
    }
    for (Field field : joined.fields()) {
      if (!merged.contains(field)) {
        fields.add(field);
      } else if (field.visibility() != Field.Visibility.UNQUALIFIED) {
        fields.add(field.with(Field.Visibility.QUALIFIED));
      }
    }
    if (kind != JoinKind.FULL) {
      return joined.with(fields);
    }
    projection.keep(joined.node().outputs());
    return new Rows(projection.over(joined.node()), fields, joined.order());
  }

  private static Field find(Namespace columns, Identifier name, String side) {
    return columns
        .find(List.of(), name)
        .orElseThrow(
            () ->
                new SkepException(
                    ErrorCode.COLUMN_NOT_FOUND,
                    name.position(),
                    "The %s side of the join has no column '%s'%s"
                        .formatted(
                            side,
                            name,
                            Suggestions.didYouMean(
                                name.name(),
                                columns.star(List.of()).stream().map(Field::name).toList()))));
  }

  private static JoinKind kind(Relation.Join join) {
    return switch (join.kind()) {
      case INNER, CROSS -> JoinKind.INNER;
      case LEFT -> JoinKind.LEFT;
      case RIGHT -> JoinKind.RIGHT;
      case FULL -> JoinKind.FULL;
      case LEFT_SEMI -> JoinKind.SEMI;
      case LEFT_ANTI -> JoinKind.ANTI;
    };
  }

  private static boolean isFilter(JoinKind kind) {
    return kind == JoinKind.SEMI || kind == JoinKind.ANTI;
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
