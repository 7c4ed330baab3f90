package io.skep.udf;

import static java.util.Objects.requireNonNull;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.core.type.Type;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * One call of a user's function in a statement: all that is needed to set up an instance for it.
 *
 * @param usage what the class's {@code @Description} says, if it has one
 * @param constants the arguments that are constants, by position, as Hive tells a function of them
 */
record UserCall(
    String function,
    String usage,
    UserClass user,
    List<Type> types,
    Map<Integer, Literal> constants,
    Settings settings,
    String queryId,
    Cancellation cancellation)
    implements Serializable {

  static UserCall of(
      String function,
      String usage,
      UserClass user,
      List<Expression> arguments,
      BindContext context) {
    Map<Integer, Literal> constants = new TreeMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      if (Expressions.isConstant(arguments.get(i))) {
        constants.put(i, context.folder().fold(arguments.get(i)));
      }
    }
    return new UserCall(
        function,
        usage,
        user,
        arguments.stream().map(Expression::type).toList(),
        constants,
        context.settings(),
        context.queryId(),
        context.cancellation());
  }

  /**
   * Differs between any two calls that might compute different things, and from the name of a
   * built-in function that this one hides, of which the optimizer knows things.
   */
  String identity() {
    return constants.entrySet().stream()
        .map(
            constant ->
                constant.getKey()
                    + "="
                    + Arrays.deepToString(new @Nullable Object[] {constant.getValue().value()}))
        .collect(Collectors.joining(",", function + "#" + user.name() + "{", "}"));
  }

  ObjectInspector[] inspectors() {
    return IntStream.range(0, types.size())
        .mapToObj(
            i ->
                constants.containsKey(i)
                    ? Inspectors.constant(requireNonNull(constants.get(i)))
                    : Inspectors.ofArgument(types.get(i)))
        .toArray(ObjectInspector[]::new);
  }

  /** The way into one new instance. */
  Invoker invoker() {
    return new Invoker(user, cancellation);
  }

  /** Sets an instance up as the statement is compiled, when a refusal is about the arguments. */
  <T> T check(UserClass.Work<T> setUp) {
    return invoker()
        .call(
            () -> {
              try {
                return setUp.run();
              } catch (SemanticException e) {
                throw refusal(String.valueOf(e.getMessage()).replace("_FUNC_", function).strip());
              } catch (ClassCastException | IndexOutOfBoundsException e) {
                // Many functions take their arguments on trust.
                throw refusal(e.toString());
              }
            });
  }

  private SkepException refusal(String reason) {
    return new SkepException(
        ErrorCode.INVALID_ARGUMENT,
        "Wrong arguments for %s(%s): %s%s"
            .formatted(
                function,
                types.stream().map(Type::toString).collect(Collectors.joining(", ")),
                reason,
                usage.isEmpty() ? "" : ". Usage: " + usage));
  }

  /** Gives an instance the session's settings, if it asks for them: they are slow to convert. */
  void configure(Object instance, Consumer<MapredContext> configure) throws NoSuchMethodException {
    Class<?> declarer =
        instance.getClass().getMethod("configure", MapredContext.class).getDeclaringClass();
    if (!declarer.getPackageName().equals("org.apache.hadoop.hive.ql.udf.generic")) {
      configure.accept(MapredContext.createDummy(user.configuration(settings)));
    }
  }

  void atEnd(UserClass.Action action) {
    user.code().atEndOf(queryId, () -> user.run(action));
  }
}
