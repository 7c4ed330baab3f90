package io.skep.hiveql.function.system;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds and calls the Java methods that {@code reflect} names. */
final class JavaMethods {
  private static final int FIRST_ARGUMENT = 2;

  private static final Map<Class<?>, Type> TYPES =
      Map.of(
          Boolean.class, Primitive.BOOLEAN,
          Byte.class, Primitive.TINYINT,
          Short.class, Primitive.SMALLINT,
          Integer.class, Primitive.INT,
          Long.class, Primitive.BIGINT,
          Float.class, Primitive.FLOAT,
          Double.class, Primitive.DOUBLE,
          String.class, Primitive.STRING,
          byte[].class, Primitive.BINARY);

  private record Target(Method method, @Nullable Object instance) {}

  private JavaMethods() {}

  static Row.Writer staticCaller() {
    Map<List<String>, Target> targets = new HashMap<>();
    return row -> {
      if (row.isNull(0) || row.isNull(1)) {
        row.setNull();
        return;
      }
      Target target =
          targets.computeIfAbsent(
              List.of(row.getString(0), row.getString(1)),
              names ->
                  target(
                      names.getFirst(),
                      names.getLast(),
                      row.vectors().stream().map(Vector::type).toList()));
      Object result = invoke(target.method(), target.instance(), row);
      row.set(result == null ? null : result.toString());
    };
  }

  static Expression instanceCall(Invocation call) {
    List<Type> types = call.types();
    String name = call.constant(1, String.class);
    Type type = TYPES.get(boxed(find(javaClass(types.getFirst()), name, types).getReturnType()));
    if (type == null) {
      throw call.invalid("the method " + name + " gives a value that has no Hive type");
    }
    return call.returning(type)
        .nondeterministic()
        .perThread(
            () -> {
              Method method = find(javaClass(types.getFirst()), name, types);
              return row -> row.set(invoke(method, row.get(0), row));
            });
  }

  private static Target target(String className, String methodName, List<Type> types) {
    try {
      Class<?> owner = Class.forName(className);
      Method method = find(owner, methodName, types);
      return new Target(
          method,
          Modifier.isStatic(method.getModifiers()) ? null : owner.getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE, "reflect cannot find or create the class " + className, e);
    }
  }

  /** The method that takes the most arguments in exactly their own classes. */
  private static Method find(Class<?> owner, String name, List<Type> types) {
    List<Type> given = types.subList(FIRST_ARGUMENT, types.size());
    return Arrays.stream(owner.getMethods())
        .filter(
            method ->
                method.getName().equals(name) && !method.isBridge() && fit(method, given) >= 0)
        .max(java.util.Comparator.comparingInt(method -> fit(method, given)))
        .orElseThrow(
            () ->
                new SkepException(
                    ErrorCode.INVALID_VALUE,
                    owner.getName() + " has no method " + name + " that takes " + given));
  }

  private static int fit(Method method, List<Type> given) {
    if (method.getParameterCount() != given.size()) {
      return -1;
    }
    int exact = 0;
    for (int i = 0; i < given.size(); i++) {
      Class<?> parameter = boxed(method.getParameterTypes()[i]);
      Class<?> argument = javaClass(given.get(i));
      if (!parameter.isAssignableFrom(argument)) {
        return -1;
      }
      exact += parameter == argument ? 1 : 0;
    }
    return exact;
  }

  private static Class<?> boxed(Class<?> type) {
    return MethodType.methodType(type).wrap().returnType();
  }

  private static Class<?> javaClass(Type type) {
    return switch (type) {
      case DecimalType _ -> BigDecimal.class;
      case Primitive.DATE -> LocalDate.class;
      case Primitive.TIMESTAMP -> LocalDateTime.class;
      case Primitive.TIMESTAMP_LOCAL_TZ -> Instant.class;
      case Primitive.INTERVAL_DAY_TIME -> Duration.class;
      case Primitive.INTERVAL_YEAR_MONTH -> Period.class;
      default ->
          TYPES.keySet().stream()
              .filter(each -> type.equals(TYPES.get(each)))
              .findFirst()
              .orElse(String.class);
    };
  }

  private static @Nullable Object invoke(Method method, @Nullable Object instance, Row row) {
    @Nullable Object[] arguments = new Object[row.count() - FIRST_ARGUMENT];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = row.get(FIRST_ARGUMENT + i);
    }
    try {
      return method.invoke(instance, arguments);
    } catch (InvocationTargetException | IllegalArgumentException e) {
      // As in Hive, a method that throws, or that cannot take a NULL, gives NULL.
      return null;
    } catch (IllegalAccessException e) {
      throw new SkepException(ErrorCode.INVALID_VALUE, "reflect may not call " + method, e);
    }
  }
}
