package io.skep.hiveql.analyzer;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.ArrayType;
import io.skep.core.type.Primitive;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.GeneratorProcessor;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.RowProcessor;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.LateralView;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A bound call of a table function, in a select list or a LATERAL VIEW. */
sealed interface Generator {
  static boolean isCalled(Expr.Call call, Environment env) {
    return env.planning()
        .context()
        .functions()
        .find(CallAnalyzer.nameOf(call))
        .map(FunctionDefinition::binder)
        .filter(
            binder ->
                binder instanceof FunctionDefinition.Generator
                    || binder instanceof FunctionDefinition.TableFunction)
        .isPresent();
  }

  static Generator bind(Expr.Call call, ExpressionAnalyzer expressions) {
    Environment env = expressions.environment();
    String name = CallAnalyzer.nameOf(call);
    if (call.distinct() || call.filter() != null || call.over() != null) {
      throw Errors.invalid(call, name + " is not an aggregate or window function");
    }
    return Errors.at(
        call,
        () ->
            switch (CallAnalyzer.function(call, env).binder()) {
              case FunctionDefinition.Generator function ->
                  Unnesting.of(
                      function.bind(expressions.arguments(call.arguments()), env.bind()), env);
              case FunctionDefinition.TableFunction function ->
                  Piping.of(
                      function.bind(expressions.arguments(call.arguments()), env.bind()), env);
              default -> throw Errors.invalid(call, name + " is not a table function");
            });
  }

  static Rows lateralView(Rows input, LateralView view, Environment env) {
    Generator generator =
        bind(view.generator(), ExpressionAnalyzer.of("LATERAL VIEW", input.fields(), env));
    Rows generated = Errors.at(view, () -> generator.plan(input, view.outer(), value -> value));
    Projection projection = new Projection(env.planning());
    projection.keep(generated.node().outputs());
    List<Field> fields = new ArrayList<>(input.fields());
    String alias = view.alias() == null ? null : view.alias().name();
    for (SelectList.Item column : generator.columns(view.columns())) {
      fields.add(Field.of(alias, column.name(), projection.addAnew(column.name(), column.value())));
    }
    return new Rows(projection.over(generated.node()), fields, generated.order());
  }

  /** The generated columns under their default names, over what {@link #plan} gives. */
  List<SelectList.Item> columns();

  /**
   * Repeats each input row for each row that it generates.
   *
   * @param rewrite restates an argument over the input
   */
  Rows plan(Rows input, boolean outer, UnaryOperator<Expression> rewrite);

  default List<SelectList.Item> columns(List<Identifier> aliases) {
    List<SelectList.Item> columns = columns();
    if (aliases.isEmpty()) {
      return columns;
    }
    if (aliases.size() != columns.size()) {
      throw new SkepException(
          ErrorCode.ALIAS_COUNT_MISMATCH,
          aliases.getFirst().position(),
          "The table function gives %d columns, but there are %d aliases"
              .formatted(columns.size(), aliases.size()));
    }
    return IntStream.range(0, columns.size())
        .mapToObj(i -> new SelectList.Item(null, aliases.get(i).name(), columns.get(i).value()))
        .toList();
  }

  /** A built-in, which the engine runs as the elements of an array. */
  record Unnesting(Expression array, Symbol element, Symbol position, List<SelectList.Item> columns)
      implements Generator {
    static Unnesting of(FunctionDefinition.GeneratedRows rows, Environment env) {
      Symbol element = env.symbol("element", ((ArrayType) rows.array().type()).element());
      Symbol position = env.symbol("position", Primitive.INT);
      List<Expression> values = rows.columns().apply(element, position);
      return new Unnesting(
          rows.array(),
          element,
          position,
          IntStream.range(0, values.size())
              .mapToObj(i -> item(rows.names().get(i), values.get(i)))
              .toList());
    }

    @Override
    public Rows plan(Rows input, boolean outer, UnaryOperator<Expression> rewrite) {
      return new Rows(
          new PlanNode.Unnest(input.node(), rewrite.apply(array), element, position, outer),
          input.fields(),
          input.order().then(position));
    }
  }

  /** A user's class, which runs between two fragments. */
  record Piping(FunctionDefinition.TableCall call, List<Symbol> generated, Environment env)
      implements Generator {
    static Piping of(FunctionDefinition.TableCall call, Environment env) {
      return new Piping(
          call,
          call.generator().columns().stream()
              .map(column -> env.symbol(column.name(), column.type()))
              .toList(),
          env);
    }

    @Override
    public List<SelectList.Item> columns() {
      return generated.stream().map(symbol -> item(symbol.name(), symbol)).toList();
    }

    @Override
    public Rows plan(Rows input, boolean outer, UnaryOperator<Expression> rewrite) {
      List<Symbol> passed = input.node().outputs();
      List<Expression> values = new ArrayList<>(Expressions.map(call.arguments(), rewrite));
      values.addAll(passed);
      RowProcessor processor =
          new GeneratorProcessor(
              call.generator(),
              call.arguments().size(),
              passed.stream().map(Symbol::type).toList(),
              outer);
      int id = env.planning().fragments().add(input, values, new Sink.Pipe(processor));
      Symbol position = env.symbol("position", Primitive.BIGINT);
      List<Symbol> outputs = new ArrayList<>(generated);
      outputs.addAll(passed);
      outputs.add(position);
      return new Rows(
          new PlanNode.SpoolScan(id, outputs), input.fields(), input.order().then(position));
    }
  }

  private static SelectList.Item item(String name, Expression value) {
    return new SelectList.Item(null, name.toLowerCase(Locale.ROOT), value);
  }
}
