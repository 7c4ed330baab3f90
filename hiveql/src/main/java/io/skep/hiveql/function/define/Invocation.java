package io.skep.hiveql.function.define;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Setting;
import io.skep.core.type.Type;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.Coercions;
import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.function.cast.Casts;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One call being bound. It notes each setting and constant that the binder reads, because a kernel
 * that captures one computes something else than a kernel that captures another.
 */
public final class Invocation {
  private final String name;
  private final List<Expression> arguments;
  private final BindContext context;
  private final @Nullable Signature signature;
  private final Set<String> variants = new LinkedHashSet<>();

  Invocation(
      String name, List<Expression> arguments, BindContext context, @Nullable Signature signature) {
    this.name = name;
    this.arguments = new ArrayList<>(arguments);
    this.context = context;
    this.signature = signature;
  }

  /** A call of a function that is not in the catalog, such as a cast or a step of another. */
  public static Invocation of(String name, BindContext context, Expression... arguments) {
    return of(name, context, List.of(arguments));
  }

  public static Invocation of(String name, BindContext context, List<Expression> arguments) {
    return new Invocation(name, arguments, context, null);
  }

  public String name() {
    return name;
  }

  public BindContext context() {
    return context;
  }

  public Coercions coercions() {
    return new Coercions(context);
  }

  public int count() {
    return arguments.size();
  }

  public List<Expression> arguments() {
    return List.copyOf(arguments);
  }

  public Expression argument(int index) {
    return arguments.get(index);
  }

  public Type type(int index) {
    return arguments.get(index).type();
  }

  public List<Type> types() {
    return arguments.stream().map(Expression::type).toList();
  }

  public Invocation replace(int index, Expression argument) {
    arguments.set(index, argument);
    return this;
  }

  /** Supplies the next argument if the call stops just before it. */
  public Invocation orElse(int index, Expression argument) {
    if (arguments.size() == index) {
      arguments.add(argument);
    }
    return this;
  }

  public Invocation convert(int index, Type type) {
    return replace(index, Casts.cast(argument(index), type, context));
  }

  public Invocation convertAll(Type type) {
    arguments.replaceAll(argument -> Casts.cast(argument, type, context));
    return this;
  }

  /** Converts an argument for this kind of parameter, or refuses it. */
  public Invocation expect(int index, Parameter parameter) {
    Type type = parameter.convert(type(index));
    if (type == null) {
      throw wrongType(index, parameter.description());
    }
    return convert(index, type);
  }

  /** Converts all the arguments to their common type, and returns it. */
  public Type unify() {
    Type common = Coercions.commonType(types(), "arguments of " + name);
    convertAll(common);
    return common;
  }

  /** An argument's value if it is already known, and otherwise null. It picks a faster form. */
  public @Nullable Object known(int index) {
    return Constants.unwrap(argument(index)) instanceof Literal literal ? literal.value() : null;
  }

  /** The value of an argument that must not depend on the row. */
  public @Nullable Object constant(int index) {
    if (!Expressions.isConstant(argument(index))) {
      throw new SkepException(
          ErrorCode.INVALID_ARGUMENT_TYPE,
          "Argument " + (index + 1) + " of " + name + " must be a constant");
    }
    Literal literal =
        Constants.unwrap(argument(index)) instanceof Literal given
            ? given
            : context.folder().fold(argument(index));
    replace(index, literal);
    variants.add(index + "=" + literal.value());
    return literal.value();
  }

  /** The value of an argument that must be a constant other than NULL. */
  public <T> T constant(int index, Class<T> type) {
    Object value = constant(index);
    if (value == null) {
      throw invalid("argument " + (index + 1) + " must not be NULL");
    }
    return type.cast(value);
  }

  public <T> T setting(Setting<T> setting) {
    T value = context.settings().get(setting);
    if (context.settings().find(setting.key()).isPresent()) {
      variants.add(setting.key() + "=" + value);
    }
    return value;
  }

  public boolean strict() {
    return setting(CoreSettings.STRICT);
  }

  public ZoneId zone() {
    return setting(CoreSettings.TIME_ZONE);
  }

  /** Notes something else that the kernel captures. */
  public Invocation variant(Object detail) {
    variants.add(detail.toString());
    return this;
  }

  /** A native form's marks for all the arguments, with a separator between them. */
  public String placeholders(String separator) {
    return IntStream.range(0, count())
        .mapToObj(i -> "{" + i + "}")
        .collect(Collectors.joining(separator));
  }

  /** Goes on to say how the call runs, with the signature's result type. */
  public Implementation result() {
    return returning(resultType());
  }

  public Type resultType() {
    return Objects.requireNonNull(signature).resultType();
  }

  public Implementation returning(Type type) {
    return new Implementation(this, type);
  }

  /** Binds a call of another built-in. */
  public Expression call(String function, Expression... operands) {
    return FunctionCatalog.builtIn().call(function, List.of(operands), context);
  }

  public SkepException wrongType(int index, String expected) {
    return new SkepException(
        ErrorCode.INVALID_ARGUMENT_TYPE,
        "Argument %d of %s must be %s, not %s".formatted(index + 1, name, expected, type(index)));
  }

  public SkepException invalid(String problem) {
    return new SkepException(
        ErrorCode.INVALID_ARGUMENT, "Wrong arguments for " + name + ": " + problem);
  }

  /** The name, then a {@code #} before each captured detail. */
  public String identity() {
    return variants.isEmpty() ? name : name + "#" + String.join("#", variants);
  }
}
