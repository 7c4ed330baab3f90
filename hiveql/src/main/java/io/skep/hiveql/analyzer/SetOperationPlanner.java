package io.skep.hiveql.analyzer;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.Coercions;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.SetKind;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.QueryBody;
import java.util.ArrayList;
import java.util.List;

/** Plans UNION, INTERSECT and EXCEPT. The first operand names the columns. */
final class SetOperationPlanner {
  private SetOperationPlanner() {}

  static Rows plan(QueryBody.SetOperation operation, Environment env) {
    List<Rows> operands = new ArrayList<>();
    operation.operands().forEach(operand -> operands.add(QueryPlanner.plan(operand, env)));
    List<Field> fields = commonFields(operation, operands, env);
    SetKind kind = SetKind.valueOf(operation.operator().name());
    List<Symbol> outputs = new ArrayList<>(fields.stream().map(Field::symbol).toList());
    RowOrder order = RowOrder.grouped(outputs);
    boolean concatenates = kind == SetKind.UNION && operation.all();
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
