package io.skep.engine.duckdb.call;

import static java.util.Objects.requireNonNull;

import io.skep.core.task.Cancellation;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.engine.duckdb.capi.Api;
import io.skep.engine.duckdb.chunk.ChunkReader;
import io.skep.engine.duckdb.chunk.DuckType;
import io.skep.engine.duckdb.chunk.VectorWriter;
import io.skep.hiveql.plan.ScalarFunction;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Runs a function's kernel on whole vectors, on as many threads as DuckDB uses. */
final class ScalarCall implements Slot.Target {
  private static final long FUNCTION =
      Slot.upcall(
          3,
          ScalarCall.class,
          Api.SCALAR_FUNCTION_GET_EXTRA_INFO,
          Api.SCALAR_FUNCTION_SET_ERROR,
          (call, _, input, output, _, _) -> call.evaluate(input, output));

  private record Shape(DuckType result, boolean deterministic) implements Slot.Shape {
    @Override
    public void register(long connection, long name, long slotId) {
      long function = Api.CREATE_SCALAR_FUNCTION.call();
      try {
        Api.SCALAR_FUNCTION_SET_NAME.call(function, name);
        DuckType.ANY.withHandle(type -> Api.SCALAR_FUNCTION_SET_VARARGS.call(function, type));
        result.withHandle(type -> Api.SCALAR_FUNCTION_SET_RETURN_TYPE.call(function, type));
        Api.SCALAR_FUNCTION_SET_SPECIAL_HANDLING.call(function);
        if (!deterministic) {
          Api.SCALAR_FUNCTION_SET_VOLATILE.call(function);
        }
        Api.SCALAR_FUNCTION_SET_EXTRA_INFO.call(function, slotId, 0);
        Api.SCALAR_FUNCTION_SET_FUNCTION.call(function, FUNCTION);
        Api.REGISTER_SCALAR_FUNCTION.require(connection, function);
      } finally {
        Api.DESTROY_SCALAR_FUNCTION.destroy(function);
      }
    }
  }

  private record Worker(
      ChunkReader arguments, ScalarFunction.Kernel kernel, Vector result, VectorWriter writer) {}

  private final ScalarFunction function;
  private final Cancellation cancellation;
  private final Deque<Worker> idle = new ConcurrentLinkedDeque<>();

  ScalarCall(ScalarFunction function, Cancellation cancellation) {
    this.function = function;
    this.cancellation = cancellation;
  }

  @Override
  public Slot.Shape shape() {
    return new Shape(DuckType.of(function.returnType()), function.deterministic());
  }

  private void evaluate(long input, long output) {
    cancellation.check();
    Worker worker = Objects.requireNonNullElseGet(idle.poll(), this::newWorker);
    Batch arguments = worker.arguments().read(input);
    if (arguments.size() > 0) {
      Vector result = worker.result();
      result.reset();
      result.ensureCapacity(arguments.size());
      worker.kernel().evaluate(arguments, result);
      worker.writer().write(result, arguments.size(), output, 0);
    }
    idle.push(worker);
  }

  private Worker newWorker() {
    ScalarFunction.Kernel kernel = requireNonNull(function.kernel(), function.name()).create();
    kernel.watch(cancellation::check);
    return new Worker(
        new ChunkReader(function.parameterTypes()),
        kernel,
        Vector.create(function.returnType(), 0),
        new VectorWriter());
  }
}
