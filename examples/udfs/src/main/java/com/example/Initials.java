package com.example;

import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;

/** A generic function checks its own arguments, and says what it returns. */
@Description(name = "initials", value = "_FUNC_(text) - the first letter of each word")
public class Initials extends GenericUDF {
  private StringObjectInspector input;

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    if (arguments.length != 1 || !(arguments[0] instanceof StringObjectInspector)) {
      throw new UDFArgumentException("it takes one string");
    }
    input = (StringObjectInspector) arguments[0];
    return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    String text = input.getPrimitiveJavaObject(arguments[0].get());
    if (text == null) {
      return null;
    }
    StringBuilder initials = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) != ' ' && (i == 0 || text.charAt(i - 1) == ' ')) {
        initials.append(Character.toUpperCase(text.charAt(i)));
      }
    }
    return initials.toString();
  }

  @Override
  public String getDisplayString(String[] arguments) {
    return getStandardDisplayString("initials", arguments);
  }
}
