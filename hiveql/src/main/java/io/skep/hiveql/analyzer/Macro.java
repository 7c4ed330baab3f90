package io.skep.hiveql.analyzer;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.ColumnDefinition;
import io.skep.hiveql.syntax.FunctionStatement;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A temporary macro. Its body is analyzed anew for each call, under that statement's settings.
 *
 * @param definedIn gives the body the functions that there were when the macro was made
 */
record Macro(FunctionStatement.CreateMacro definition, AnalysisContext definedIn)
    implements FunctionDefinition.Scalar {
  static FunctionDefinition define(
      FunctionStatement.CreateMacro definition, AnalysisContext context) {
    Macro macro = new Macro(definition, context);
    macro.bind(Collections.nCopies(definition.parameters().size(), Literal.NULL), context.bind());
    String name = definition.name().name();
    String signature =
        definition.parameters().stream()
            .map(parameter -> parameter.name().name() + " " + parameter.type())
            .collect(Collectors.joining(", ", name + "(", ")"));
    return new FunctionDefinition(
        name, new FunctionDefinition.Help(signature, "A temporary macro.", "", ""), macro);
  }

  @Override
  public Expression bind(List<Expression> arguments, BindContext context) {
    List<ColumnDefinition> parameters = definition.parameters();
    if (arguments.size() != parameters.size()) {
      throw new SkepException(
          ErrorCode.INVALID_ARGUMENT_COUNT,
          "The macro %s takes %d arguments, not %d"
              .formatted(definition.name(), parameters.size(), arguments.size()));
    }
    Environment env =
        Environment.of(
            new AnalysisContext(
                definedIn.catalog(), definedIn.functions(), context, definedIn.scripts()));
    Map<String, Field> fields = new LinkedHashMap<>();
    Map<Symbol, Expression> values = new HashMap<>();
    for (ColumnDefinition parameter : parameters) {
      String name = parameter.name().name();
      Symbol symbol = env.symbol(name, parameter.type());
      values.put(symbol, env.coercions().cast(arguments.get(values.size()), parameter.type()));
      if (fields.put(name, Field.of(name, symbol)) != null) {
        throw Errors.invalid(parameter.name(), "The macro has two parameters named '" + name + "'");
      }
    }
    Expression body =
        ExpressionAnalyzer.of("a macro", List.copyOf(fields.values()), env)
            .analyze(definition.body());
    if (Expressions.hasSubquery(body)) {
      throw Errors.invalid(definition.body(), "A macro cannot have a subquery");
    }
    return Expressions.replace(body, values);
  }
}
