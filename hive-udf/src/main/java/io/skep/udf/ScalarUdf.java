package io.skep.udf;

import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.hiveql.plan.ScalarFunction;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** A call of a UDF or a GenericUDF. Each thread has an instance, unless the class is stateful. */
final class ScalarUdf implements ScalarFunction.UserKernelFactory {
  private static final long serialVersionUID = 1;

  private final UserCall call;
  private final boolean stateful;
  private transient ScalarFunction.@Nullable Kernel only;

  private ScalarUdf(UserCall call, boolean stateful) {
    this.call = call;
    this.stateful = stateful;
  }

  static ScalarFunction bind(UserCall call) {
    UDFType kind = call.user().load().getAnnotation(UDFType.class);
    boolean stateful = kind != null && kind.stateful();
    // One that is constant for a statement, as a clock is, may be evaluated once like any other.
    boolean deterministic =
        kind == null || (!stateful && (kind.deterministic() || kind.runtimeConstant()));
    return new ScalarFunction(
        call.identity(),
        call.types(),
        call.check(() -> Inspectors.type(instantiate(call.user()).initialize(call.inspectors()))),
        deterministic,
        Map.of(),
        new ScalarUdf(call, stateful));
  }

  @SuppressWarnings("deprecation") // Most of users' functions extend UDF.
  private static GenericUDF instantiate(UserClass user) throws ReflectiveOperationException {
    return UDF.class.isAssignableFrom(user.load())
        ? new EvaluateMethod(user.create(UDF.class))
        : user.create(GenericUDF.class);
  }

  @Override
  public boolean stateful() {
    return stateful;
  }

  @Override
  public ScalarFunction.Kernel create() {
    return stateful ? this::evaluateInTurn : newKernel();
  }

  private synchronized void evaluateInTurn(Batch arguments, Vector result) {
    if (only == null) {
      only = newKernel();
      call.atEnd(this::forget);
    }
    only.evaluate(arguments, result);
  }

  private synchronized void forget() {
    only = null;
  }

  private ScalarFunction.Kernel newKernel() {
    Invoker invoker = call.invoker();
    return invoker.call(
        () -> {
          GenericUDF udf = instantiate(call.user());
          call.configure(udf, udf::configure);
          ObjectInspector output = udf.initialize(call.inspectors());
          call.atEnd(udf::close);
          return new UdfKernel(invoker, udf, ValueReader.of(call.types()), ValueWriter.of(output));
        });
  }
}
