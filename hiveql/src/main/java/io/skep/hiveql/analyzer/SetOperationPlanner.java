package io.skep.hiveql.analyzer;

import static java.util.Objects.requireNonNull;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.Coercions;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.SetKind;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.QueryBody;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plans UNION, INTERSECT and EXCEPT. The first operand names the columns. */
final class SetOperationPlanner {
  private SetOperationPlanner() {}

  static Rows plan(QueryBody.SetOperation operation, Environment env) {
    List<Rows> operands = new ArrayList<>();
    operation.operands().forEach(operand -> operands.add(QueryPlanner.plan(operand, env)));
    List<Field> fields = commonFields(operation, operands, env);
    SetKind kind = SetKind.valueOf(operation.operator().name());
    boolean concatenates = kind == SetKind.UNION && operation.all();
    if (concatenates && operands.stream().allMatch(SetOperationPlanner::isConstantRow)) {
      return asValues(operands, fields, env);
    }
    List<Symbol> outputs = new ArrayList<>(fields.stream().map(Field::symbol).toList());
    RowOrder order = RowOrder.grouped(outputs);
    if (concatenates) {
      Symbol branch = env.symbol("branch", Primitive.INT);
      Symbol position = env.symbol("position", Primitive.BIGINT);
      outputs.addAll(List.of(branch, position));
      order = RowOrder.by(branch).then(position);
    }
    List<PlanNode> inputs = new ArrayList<>();
    for (Rows operand : operands) {
      List<Expression> values = new ArrayList<>();
      for (int i = 0; i < fields.size(); i++) {
        values.add(env.coercions().cast(operand.fields().get(i).symbol(), outputs.get(i).type()));
      }
      if (concatenates) {
        values.addAll(List.of(Literal.of(inputs.size()), position(operand.order())));
      }
      inputs.add(Projection.exactly(operand.node(), values, env.planning()));
    }
    return new Rows(
        new PlanNode.SetOperation(kind, operation.all(), inputs, outputs), fields, order);
  }

  private static boolean isConstantRow(Rows operand) {
    return operand.node() instanceof PlanNode.Project project
        && project.input().equals(PlanNodes.ONE_ROW)
        && PlanNodes.expressions(project).stream().allMatch(Expressions::isConstant);
  }

  /**
   * Scripts from before VALUES spell out rows as thousands of SELECTs, which engines plan slowly.
   */
  private static Rows asValues(List<Rows> operands, List<Field> fields, Environment env) {
    Map<Symbol, Expression> constants = new HashMap<>();
    for (Rows operand : operands) {
      ((PlanNode.Project) operand.node())
          .assignments()
          .forEach(each -> constants.put(each.symbol(), each.value()));
    }
    List<List<Expression>> columns = new ArrayList<>();
    for (Field field : fields) {
      List<Expression> cells = new ArrayList<>();
      for (Rows operand : operands) {
        Expression cell =
            requireNonNull(constants.get(operand.fields().get(columns.size()).symbol()));
        cells.add(env.coercions().cast(cell, field.symbol().type()));
      }
      columns.add(cells);
    }
    return ValuesPlanner.rows(columns, fields.stream().map(Field::name).toList(), env);
  }

  /** A branch keeps its own order where one number, such as a place in a file, expresses it. */
  private static Expression position(RowOrder order) {
    List<SortKey> keys = order.all();
    return keys.size() == 1
            && keys.getFirst().ascending()
            && keys.getFirst().key().type() == Primitive.BIGINT
        ? keys.getFirst().key()
        : Literal.of(0L);
  }

  private static List<Field> commonFields(
      QueryBody.SetOperation operation, List<Rows> operands, Environment env) {
    List<Field> first = operands.getFirst().fields();
    for (int i = 1; i < operands.size(); i++) {
      if (operands.get(i).fields().size() != first.size()) {
        throw Errors.invalid(
            operation.operands().get(i),
            "Schema of both sides of %s should match: this query has %d columns and the first has %d"
                .formatted(operation.operator(), operands.get(i).fields().size(), first.size()));
      }
    }
    List<Field> fields = new ArrayList<>();
    for (Field field : first) {
      int column = fields.size();
      List<Type> types =
          operands.stream().map(operand -> operand.fields().get(column).symbol().type()).toList();
      String what = "values of column '" + field.name() + "' in " + operation.operator();
      Type type = Errors.at(operation, () -> Coercions.commonType(types, what));
      fields.add(Field.of(field.name(), env.symbol(field.name(), type)));
    }
    return fields;
  }
}
