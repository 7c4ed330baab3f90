package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Column;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.RowProcessor;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Plans TRANSFORM, whose script runs between two fragments. */
final class Scripts {
  private static final List<Column> KEY_AND_VALUE =
      List.of(new Column("key", Primitive.STRING), new Column("value", Primitive.STRING));

  private Scripts() {}

  static Rows plan(Transform transform, Rows input, Environment env) {
    return Errors.at(transform, () -> pipe(transform, input, env));
  }

  private static Rows pipe(Transform transform, Rows input, Environment env) {
    List<Column> columns = transform.outputs().isEmpty() ? KEY_AND_VALUE : transform.outputs();
    List<Type> inputs = input.symbols().stream().map(Symbol::type).toList();
    RowProcessor script = env.planning().context().scripts().bind(transform, inputs, columns);
    int id = env.planning().fragments().add(input, input.symbols(), new Sink.Pipe(script));
    List<Field> fields = new ArrayList<>();
    List<Symbol> outputs = new ArrayList<>();
    for (Column column : columns) {
      outputs.add(env.symbol(column.name().toLowerCase(Locale.ROOT), column.type()));
      fields.add(Field.of(outputs.getLast().name(), outputs.getLast()));
    }
    outputs.add(env.symbol("position", Primitive.BIGINT));
    // What a script makes of sorted input comes out in an order that its author relies on.
    List<SortKey> asWritten = List.of(RowOrder.ascending(outputs.getLast()));
    RowOrder order =
        input.order().stated().isEmpty()
            ? RowOrder.shuffled(asWritten)
            : new RowOrder(List.of(), asWritten, List.of(), false);
    return new Rows(new PlanNode.SpoolScan(id, outputs), fields, order);
  }
}
