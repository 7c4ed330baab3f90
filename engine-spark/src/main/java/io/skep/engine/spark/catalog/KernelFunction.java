package io.skep.engine.spark.catalog;

import static java.util.Objects.requireNonNull;

import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.engine.spark.data.RowCopier;
import io.skep.engine.spark.data.SparkTypes;
import io.skep.engine.spark.data.VectorView;
import io.skep.engine.spark.ship.Parcel;
import io.skep.hiveql.plan.ScalarFunction;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarBatchRow;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Calls a kernel for one row at a time, as Spark asks. Each task has its own copy. */
final class KernelFunction
    implements UnboundFunction,
        org.apache.spark.sql.connector.catalog.functions.ScalarFunction<@Nullable Object> {
  private static final long serialVersionUID = 1;

  private record State(
      ScalarFunction.Kernel kernel,
      Batch arguments,
      Vector result,
      DataType resultType,
      @Nullable UnsafeProjection copier) {}

  private final String name;
  private final Parcel<ScalarFunction> function;
  private transient @Nullable State state;

  KernelFunction(String name, Parcel<ScalarFunction> function) {
    this.name = name;
    this.function = function;
  }

  @Override
  public BoundFunction bind(StructType inputType) {
    return new KernelFunction(name, function);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String canonicalName() {
    return name;
  }

  @Override
  public String description() {
    return function.open().name();
  }

  @Override
  public DataType[] inputTypes() {
    return function.open().parameterTypes().stream().map(SparkTypes::of).toArray(DataType[]::new);
  }

  @Override
  public DataType resultType() {
    return SparkTypes.of(function.open().returnType());
  }

  @Override
  public boolean isDeterministic() {
    return function.open().deterministic();
  }

  @Override
  public @Nullable Object produceResult(InternalRow input) {
    if (state == null) {
      state = newState();
    }
    org.apache.spark.TaskContext task = org.apache.spark.TaskContext.get();
    if (task != null) {
      task.killTaskIfInterrupted();
    }
    Vector result = state.result();
    result.reset();
    state.arguments().columns().forEach(Vector::reset);
    RowCopier.copyFields(input, 0, state.arguments().columns(), 0);
    state.kernel().evaluate(state.arguments(), result);
    VectorView view = new VectorView(result, state.resultType());
    if (view.isNullAt(0)) {
      return null;
    }
    // Spark may keep the value, so it must not point into the vector.
    InternalRow row = new ColumnarBatchRow(new ColumnVector[] {view});
    UnsafeProjection copier = state.copier();
    Object value = (copier == null ? row : copier.apply(row).copy()).get(0, state.resultType());
    return value instanceof UTF8String text ? text.copy() : value;
  }

  private State newState() {
    Type type = function.open().returnType();
    List<Vector> columns =
        function.open().parameterTypes().stream().map(each -> Vector.create(each, 1)).toList();
    return new State(
        requireNonNull(function.open().kernel()).create(),
        new Batch(columns, 1),
        Vector.create(type, 1),
        resultType(),
        type.isComplex() ? UnsafeProjection.create(SparkTypes.struct(List.of(type))) : null);
  }
}
