package io.skep.udf;

import io.skep.core.type.Primitive;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFUtils.ConversionHelper;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.SkepStringObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * The {@code evaluate} method of a plain UDF that suits some arguments.
 *
 * @param conversion turns the arguments into the method's parameters
 */
@SuppressWarnings("deprecation")
record Overload(Method method, Conversion conversion) {
  /** It may reuse the array. */
  interface Conversion {
    @Nullable Object[] apply(@Nullable Object[] arguments);
  }

  /** Asks the UDF's resolver, unless it has the classes of {@link OldTimes}, which that rejects. */
  static Overload choose(UDF udf, ObjectInspector[] arguments) throws UDFArgumentException {
    List<TypeInfo> types =
        Stream.of(arguments).map(TypeInfoUtils::getTypeInfoFromObjectInspector).toList();
    List<Method> methods =
        Stream.of(udf.getClass().getMethods())
            .filter(method -> method.getName().equals("evaluate"))
            .toList();
    if (methods.stream()
        .flatMap(method -> Stream.of(method.getParameterTypes()))
        .allMatch(type -> OldTimes.successor(type) == null)) {
      Method method = udf.getResolver().getEvalMethod(types);
      ConversionHelper helper = new ConversionHelper(method, plainTexts(method, arguments));
      return new Overload(method, values -> helper.convertIfNecessary(values));
    }
    Method method =
        methods.stream()
            .filter(candidate -> conversions(candidate, types) >= 0)
            .min(
                Comparator.<Method>comparingInt(candidate -> conversions(candidate, types))
                    .thenComparing(Method::toString))
            .orElseThrow(
                () ->
                    new UDFArgumentException(
                        "Possible choices: "
                            + methods.stream().map(Overload::signature).sorted().toList()));
    return new Overload(method, converter(method, arguments));
  }

  /** Hive copies each argument for a Text parameter, unless its inspector is the standard one. */
  private static ObjectInspector[] plainTexts(Method method, ObjectInspector[] arguments) {
    Class<?>[] parameters = method.getParameterTypes();
    ObjectInspector[] inspectors = arguments.clone();
    for (int i = 0; i < Math.min(parameters.length, arguments.length); i++) {
      if (parameters[i] == Text.class && arguments[i] instanceof SkepStringObjectInspector) {
        inspectors[i] = Inspectors.of(Primitive.STRING);
      }
    }
    return inspectors;
  }

  ObjectInspector result() {
    return inspector(method.getGenericReturnType());
  }

  private static ObjectInspector inspector(Type type) {
    ObjectInspector successor = type instanceof Class<?> plain ? OldTimes.successor(plain) : null;
    return successor != null
        ? successor
        : ObjectInspectorFactory.getReflectionObjectInspector(
            type, ObjectInspectorFactory.ObjectInspectorOptions.JAVA);
  }

  /** How many of the arguments a method needs converted; -1 if it cannot take them. */
  private static int conversions(Method method, List<TypeInfo> arguments) {
    Type[] parameters = method.getGenericParameterTypes();
    if (parameters.length != arguments.size()) {
      return -1;
    }
    int count = 0;
    for (int i = 0; i < parameters.length; i++) {
      TypeInfo wanted = TypeInfoUtils.getTypeInfoFromObjectInspector(inspector(parameters[i]));
      if (!TypeInfoUtils.implicitConvertible(arguments.get(i), wanted)) {
        return -1;
      }
      count += wanted.equals(arguments.get(i)) ? 0 : 1;
    }
    return count;
  }

  private static Conversion converter(Method method, ObjectInspector[] arguments) {
    Class<?>[] parameters = method.getParameterTypes();
    List<ObjectInspectorConverters.Converter> converters =
        IntStream.range(0, arguments.length)
            .mapToObj(
                i ->
                    ObjectInspectorConverters.getConverter(
                        arguments[i], inspector(method.getGenericParameterTypes()[i])))
            .toList();
    return values -> {
      @Nullable Object[] converted = new Object[values.length];
      for (int i = 0; i < values.length; i++) {
        converted[i] = OldTimes.toOld(converters.get(i).convert(values[i]), parameters[i]);
      }
      return converted;
    };
  }

  private static String signature(Method method) {
    return Stream.of(method.getGenericParameterTypes())
        .map(type -> inspector(type).getTypeName())
        .collect(Collectors.joining(", ", "_FUNC_(", ")"));
  }
}
