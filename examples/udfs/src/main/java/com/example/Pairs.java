package com.example;

import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** A table function, which gives any number of rows for each that it takes. */
@Description(name = "pairs", value = "_FUNC_(text) - a row for each key=value of a query string")
public class Pairs extends GenericUDTF {
  @Override
  public StructObjectInspector initialize(StructObjectInspector arguments)
      throws UDFArgumentException {
    if (arguments.getAllStructFieldRefs().size() != 1) {
      throw new UDFArgumentException("it takes one string");
    }
    ObjectInspector string = PrimitiveObjectInspectorFactory.javaStringObjectInspector;
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        Arrays.asList("key", "value"), Arrays.asList(string, string));
  }

  @Override
  public void process(Object[] arguments) throws HiveException {
    if (arguments[0] != null) {
      for (String pair : arguments[0].toString().split("&")) {
        forward(Arrays.copyOf(pair.split("=", 2), 2));
      }
    }
  }

  @Override
  public void close() {}
}
