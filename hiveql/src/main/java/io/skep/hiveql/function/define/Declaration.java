package io.skep.hiveql.function.define;

import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.function.cast.NominalTypes;
import io.skep.hiveql.plan.Expression;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One function being declared: its help, and then one method that says how it runs. */
public final class Declaration {
  private final String signature;
  private final List<String> aliases;
  private final Map<String, FunctionDefinition> functions;
  private String summary = "";
  private String example = "";
  private String result = "";
  private @Nullable String template;

  Declaration(String signature, List<String> aliases, Map<String, FunctionDefinition> functions) {
    this.signature = signature;
    this.aliases = aliases;
    this.functions = functions;
  }

  public Declaration summary(String summary) {
    this.summary = summary;
    return this;
  }

  /** What follows SELECT in a query with one column, and its rows with a comma between them. */
  public Declaration example(String selection, String result) {
    this.example = "SELECT " + selection;
    this.result = result;
    return this;
  }

  /** See {@link Implementation#sql}. */
  public Declaration sql(String template) {
    this.template = template;
    return this;
  }

  /** See {@link Implementation#value}. */
  public void value(Row.Value function) {
    bind(call -> call.result().sql(template).value(function));
  }

  /** See {@link Implementation#writes}. */
  public void writes(Row.Writer function) {
    bind(call -> call.result().sql(template).writes(function));
  }

  /** A scalar function whose type or form depends on the call. */
  public void bind(Function<Invocation, Expression> rule) {
    FunctionDefinition.Scalar binder =
        (arguments, context) ->
            NominalTypes.carry(arguments, given -> rule.apply(call(given, context)), context);
    register(binder);
  }

  public void aggregate(BiFunction<Invocation, FunctionDefinition.Aggregator, Expression> rule) {
    FunctionDefinition.Aggregate binder =
        (arguments, aggregator, context) -> rule.apply(call(arguments, context), aggregator);
    register(binder);
  }

  public void ranking(BiFunction<Invocation, FunctionDefinition.Aggregator, Expression> rule) {
    FunctionDefinition.Ranking binder =
        (arguments, aggregator, context) -> rule.apply(call(arguments, context), aggregator);
    register(binder);
  }

  public void generator(Function<Invocation, FunctionDefinition.GeneratedRows> rule) {
    FunctionDefinition.Generator binder =
        (arguments, context) -> rule.apply(call(arguments, context));
    register(binder);
  }

  private Invocation call(List<Expression> arguments, BindContext context) {
    return Signature.parse(signature).bind(arguments, context);
  }

  private void register(FunctionDefinition.Binder binder) {
    FunctionDefinition.Help help = new FunctionDefinition.Help(signature, summary, example, result);
    String name = Signature.nameOf(signature);
    functions.put(name, new FunctionDefinition(name, help, binder));
    for (String alias : aliases) {
      functions.put(alias, new FunctionDefinition(alias, help, binder));
    }
  }
}
