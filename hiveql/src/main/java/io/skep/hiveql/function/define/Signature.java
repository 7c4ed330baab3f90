package io.skep.hiveql.function.define;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Type;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.plan.Expression;
import java.util.ArrayList;
import java.util.List;

/**
 * A function's name, parameters and result, read from the text that its help shows, such as {@code
 * substr(string text, int start[, int length]) -> string}. Brackets mark where a call may stop, and
 * {@code ...} repeats the last parameter. A parameter's first word is a {@link Parameter}.
 */
record Signature(String text, List<Parameter> parameters, int required, boolean repeats) {
  private static final String ARROW = " -> ";

  static String nameOf(String text) {
    return text.substring(0, text.indexOf('('));
  }

  static Signature parse(String text) {
    List<Parameter> parameters = new ArrayList<>();
    int required = 0;
    boolean optional = false;
    boolean repeats = false;
    String list = text.substring(text.indexOf('(') + 1, text.indexOf(')'));
    for (String word : list.split(",")) {
      String parameter = word.strip();
      optional |= parameter.startsWith("[");
      if (parameter.startsWith("...")) {
        repeats = true;
      } else if (!parameter.isEmpty()) {
        parameters.add(
            Parameter.named(
                parameter.substring(parameter.startsWith("[") ? 1 : 0, parameter.indexOf(' '))));
        required += optional ? 0 : 1;
      }
      optional |= parameter.endsWith("[");
    }
    return new Signature(text, parameters, required, repeats);
  }

  /** Checks the number of arguments, and converts each for its parameter. */
  Invocation bind(List<Expression> arguments, BindContext context) {
    String name = nameOf(text);
    if (arguments.size() < required || (arguments.size() > parameters.size() && !repeats)) {
      throw new SkepException(
          ErrorCode.INVALID_ARGUMENT_COUNT,
          "Wrong number of arguments (" + arguments.size() + ") for " + text);
    }
    Invocation call = new Invocation(name, arguments, context, this);
    for (int i = 0; i < arguments.size(); i++) {
      call.expect(i, parameters.get(Math.min(i, parameters.size() - 1)));
    }
    return call;
  }

  Type resultType() {
    return Type.parse(text.substring(text.indexOf(ARROW) + ARROW.length()));
  }
}
