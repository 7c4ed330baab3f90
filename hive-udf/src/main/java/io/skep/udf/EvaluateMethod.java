package io.skep.udf;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFUtils.ConversionHelper;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** A plain UDF as a generic one. Its resolver picks among its {@code evaluate} methods. */
@SuppressWarnings("deprecation")
final class EvaluateMethod extends GenericUDF {
  private record Choice(Method method, Class<?>[] parameters, ConversionHelper conversions) {}

  private final UDF udf;
  private @Nullable Choice choice;

  EvaluateMethod(UDF udf) {
    this.udf = udf;
  }

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    Method method =
        udf.getResolver()
            .getEvalMethod(
                Stream.of(arguments).map(TypeInfoUtils::getTypeInfoFromObjectInspector).toList());
    method.setAccessible(true);
    choice =
        new Choice(method, method.getParameterTypes(), new ConversionHelper(method, arguments));
    return ObjectInspectorFactory.getReflectionObjectInspector(
        method.getGenericReturnType(), ObjectInspectorFactory.ObjectInspectorOptions.JAVA);
  }

  @Override
  public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
    Choice chosen = requireNonNull(choice);
    Object[] values = new Object[arguments.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = arguments[i].get();
    }
    Object[] converted = chosen.conversions().convertIfNecessary(values);
    for (int i = 0; i < converted.length; i++) {
      // An int cannot be null, so the method has nothing to say of this row.
      if (converted[i] == null && chosen.parameters()[i].isPrimitive()) {
        return null;
      }
    }
    try {
      return chosen.method().invoke(udf, converted);
    } catch (InvocationTargetException e) {
      throw new HiveException(e.getCause());
    } catch (IllegalAccessException e) {
      throw new HiveException(e);
    }
  }

  @Override
  public String getDisplayString(String[] arguments) {
    return getStandardDisplayString(udf.getClass().getSimpleName(), arguments);
  }
}
