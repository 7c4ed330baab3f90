package com.example;

import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** An aggregate. Each thread makes a partial result, and the partial results are merged. */
@Description(name = "longest", value = "_FUNC_(text) - the longest text, and of those the least")
@SuppressWarnings("deprecation")
public class Longest extends AbstractGenericUDAFResolver {
  @Override
  public GenericUDAFEvaluator getEvaluator(TypeInfo[] arguments) throws UDFArgumentException {
    if (arguments.length != 1 || !arguments[0].getTypeName().equals("string")) {
      throw new UDFArgumentException("it takes one string");
    }
    return new Evaluator();
  }

  static class Best extends GenericUDAFEvaluator.AbstractAggregationBuffer {
    String text;
  }

  /** Rows, partial results and the result are all strings, so every mode works alike. */
  public static class Evaluator extends GenericUDAFEvaluator {
    private StringObjectInspector input;

    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
      super.init(mode, arguments);
      input = (StringObjectInspector) arguments[0];
      return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
    }

    @Override
    public AggregationBuffer getNewAggregationBuffer() {
      return new Best();
    }

    @Override
    public void reset(AggregationBuffer buffer) {
      ((Best) buffer).text = null;
    }

    @Override
    public void iterate(AggregationBuffer buffer, Object[] arguments) {
      merge(buffer, arguments[0]);
    }

    @Override
    public Object terminatePartial(AggregationBuffer buffer) {
      return terminate(buffer);
    }

    @Override
    public void merge(AggregationBuffer buffer, Object partial) {
      Best best = (Best) buffer;
      String text = input.getPrimitiveJavaObject(partial);
      if (text != null && (best.text == null || beats(text, best.text))) {
        best.text = text;
      }
    }

    @Override
    public Object terminate(AggregationBuffer buffer) {
      return ((Best) buffer).text;
    }

    private static boolean beats(String text, String other) {
      return text.length() == other.length()
          ? text.compareTo(other) < 0
          : text.length() > other.length();
    }
  }
}
