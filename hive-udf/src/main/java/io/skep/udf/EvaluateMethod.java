package io.skep.udf;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** A plain UDF as a generic one. */
@SuppressWarnings("deprecation")
final class EvaluateMethod extends GenericUDF {
  private final UDF udf;
  private @Nullable Overload overload;
  private Class<?>[] parameters = {};

  EvaluateMethod(UDF udf) {
    this.udf = udf;
  }

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    overload = Overload.choose(udf, arguments);
    overload.method().setAccessible(true);
    parameters = overload.method().getParameterTypes();
    return overload.result();
  }

  @Override
  public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
    Overload chosen = requireNonNull(overload);
    @Nullable Object[] values = new Object[arguments.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = arguments[i].get();
    }
    @Nullable Object[] converted = chosen.conversion().apply(values);
    for (int i = 0; i < converted.length; i++) {
      // An int cannot be null, so the method has nothing to say of this row.
      if (converted[i] == null && parameters[i].isPrimitive()) {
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
