package io.skep.metastore.remote;

import com.google.gson.reflect.TypeToken;
import io.skep.metastore.json.Json;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How calls of the metastore's interfaces travel between Skep's processes. */
public final class RemoteMethods {
  /** Raised whenever a method's meaning, or the form of its arguments or result, changes. */
  public static final int VERSION = 1;

  private RemoteMethods() {}

  /** Default methods run in the caller, but for those that the store answers from an index. */
  public static boolean isRemote(Method method) {
    return Modifier.isAbstract(method.getModifiers())
        || Set.of("locationUses", "locationsAt").contains(method.getName());
  }

  public static String name(Method method) {
    return method.getDeclaringClass().getSimpleName() + "." + method.getName();
  }

  static List<String> writeArguments(Method method, Object[] arguments) {
    return IntStream.range(0, arguments.length)
        .mapToObj(i -> Json.write(arguments[i], method.getGenericParameterTypes()[i]))
        .toList();
  }

  public static Object[] readArguments(Method method, List<String> arguments) {
    return IntStream.range(0, arguments.size())
        .mapToObj(
            i -> Json.read(arguments.get(i), TypeToken.get(method.getGenericParameterTypes()[i])))
        .toArray();
  }

  public static String writeResult(Method method, @Nullable Object result) {
    return result == null ? "" : Json.write(result, method.getGenericReturnType());
  }

  static @Nullable Object readResult(Method method, String result) {
    return result.isEmpty()
        ? null
        : Json.read(result, TypeToken.get(method.getGenericReturnType()));
  }
}
