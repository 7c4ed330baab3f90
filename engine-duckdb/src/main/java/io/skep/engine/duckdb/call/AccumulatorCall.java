package io.skep.engine.duckdb.call;

import static java.util.Objects.requireNonNull;

import io.skep.core.task.Cancellation;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.engine.duckdb.capi.Api;
import io.skep.engine.duckdb.capi.Memory;
import io.skep.engine.duckdb.capi.Upcall;
import io.skep.engine.duckdb.chunk.ChunkReader;
import io.skep.engine.duckdb.chunk.DuckType;
import io.skep.engine.duckdb.chunk.VectorWriter;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.AggregateFunction.Accumulator;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs an aggregate's accumulators. A group's native state is one word: 0 until it has a row, and
 * then the number of this call and of the group's accumulator.
 */
final class AccumulatorCall implements Slot.Target {
  /** DuckDB frees states without saying whose they are, and may do so after the query has ended. */
  private static final Map<Integer, Accumulators> RUNNING = new ConcurrentHashMap<>();

  private static final AtomicInteger NUMBERS = new AtomicInteger();
  private static final Upcall.Reporter CANNOT_FAIL = (_, _) -> {};
  private static final long SIZE = Upcall.create(1, (_, _, _, _, _) -> Long.BYTES, CANNOT_FAIL);
  private static final long INITIALIZE =
      Upcall.create(2, (_, state, _, _, _) -> initialize(state), CANNOT_FAIL);
  private static final long DESTROY =
      Upcall.create(2, (states, count, _, _, _) -> destroy(states, (int) count), CANNOT_FAIL);
  private static final long UPDATE =
      upcall(3, (call, _, input, states, _, _) -> call.update(input, states));
  private static final long COMBINE =
      upcall(4, (call, _, from, to, count, _) -> call.combine(from, to, (int) count));
  private static final long FINISH =
      upcall(
          5,
          (call, _, states, output, count, first) ->
              call.finish(states, (int) count, output, first));

  private record Shape(int arity, DuckType result) implements Slot.Shape {
    @Override
    public void register(long connection, long name, long slotId) {
      long function = Api.CREATE_AGGREGATE_FUNCTION.call();
      try {
        Api.AGGREGATE_FUNCTION_SET_NAME.call(function, name);
        for (int i = 0; i < arity; i++) {
          DuckType.ANY.withHandle(
              type -> Api.AGGREGATE_FUNCTION_ADD_PARAMETER.call(function, type));
        }
        result.withHandle(type -> Api.AGGREGATE_FUNCTION_SET_RETURN_TYPE.call(function, type));
        Api.AGGREGATE_FUNCTION_SET_SPECIAL_HANDLING.call(function);
        Api.AGGREGATE_FUNCTION_SET_EXTRA_INFO.call(function, slotId, 0);
        Api.AGGREGATE_FUNCTION_SET_FUNCTIONS.call(
            function, SIZE, INITIALIZE, UPDATE, COMBINE, FINISH);
        Api.AGGREGATE_FUNCTION_SET_DESTRUCTOR.call(function, DESTROY);
        Api.REGISTER_AGGREGATE_FUNCTION.require(connection, function);
      } finally {
        Api.DESTROY_AGGREGATE_FUNCTION.destroy(function);
      }
    }
  }

  private final AggregateFunction function;
  private final AggregateFunction.AccumulatorFactory factory;
  private final Cancellation cancellation;
  private final int number = NUMBERS.updateAndGet(last -> last % Integer.MAX_VALUE + 1);
  private final Accumulators groups = new Accumulators();
  private final Deque<ChunkReader> idle = new ConcurrentLinkedDeque<>();

  AccumulatorCall(AggregateFunction function, Cancellation cancellation) {
    this.function = function;
    this.factory = requireNonNull(function.accumulator(), function.name());
    this.cancellation = cancellation;
    RUNNING.put(number, groups);
  }

  @Override
  public Slot.Shape shape() {
    return new Shape(
        Math.max(1, function.parameterTypes().size()), DuckType.of(function.returnType()));
  }

  @Override
  public void close() {
    RUNNING.remove(number);
  }

  private void update(long input, long states) {
    checkCanGoOn();
    ChunkReader reader =
        Objects.requireNonNullElseGet(
            idle.poll(), () -> new ChunkReader(function.parameterTypes()));
    Batch arguments = reader.read(input);
    long[] addresses = addresses(states, arguments.size());
    for (int row = 0; row < addresses.length; row++) {
      open(addresses[row]).add(arguments, row);
    }
    idle.push(reader);
  }

  private void combine(long sources, long targets, int count) {
    checkCanGoOn();
    long[] from = addresses(sources, count);
    long[] to = addresses(targets, count);
    for (int i = 0; i < count; i++) {
      long state = Memory.getLong(from[i]);
      if (state != 0) {
        open(to[i]).merge(groups.get((int) state));
      }
    }
  }

  private void finish(long states, int count, long output, long first) {
    checkCanGoOn();
    long[] addresses = addresses(states, count);
    Vector result = Vector.create(function.returnType(), count);
    for (int row = 0; row < count; row++) {
      long state = Memory.getLong(addresses[row]);
      (state == 0 ? factory.create() : groups.get((int) state)).finish(result, row);
    }
    new VectorWriter().write(result, count, output, first);
  }

  private Accumulator open(long address) {
    long state = Memory.getLong(address);
    if (state != 0) {
      return groups.get((int) state);
    }
    Accumulator accumulator = factory.create();
    Memory.putLong(address, ((long) number << Integer.SIZE) | groups.add(accumulator));
    return accumulator;
  }

  private void checkCanGoOn() {
    cancellation.check();
    HeapGuard.check();
  }

  private static long initialize(long state) {
    Memory.putLong(state, 0);
    return 0;
  }

  private static long destroy(long states, int count) {
    for (long address : addresses(states, count)) {
      long state = Memory.getLong(address);
      Accumulators owner = RUNNING.get((int) (state >>> Integer.SIZE));
      if (owner != null) {
        owner.remove((int) state);
        Memory.putLong(address, 0);
      }
    }
    return 0;
  }

  private static long[] addresses(long states, int count) {
    long[] addresses = new long[count];
    Memory.read(states, addresses, count);
    return addresses;
  }

  private static long upcall(int arity, Slot.Callback<AccumulatorCall> callback) {
    return Slot.upcall(
        arity,
        AccumulatorCall.class,
        Api.AGGREGATE_FUNCTION_GET_EXTRA_INFO,
        Api.AGGREGATE_FUNCTION_SET_ERROR,
        callback);
  }
}
