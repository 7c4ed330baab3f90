package io.skep.engine.duckdb.capi;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The C functions whose arguments and result are pointers or integers. Each is named as in {@code
 * duckdb.h}, less the prefix, and has its number of arguments.
 *
 * <p>They share one descriptor of six 64-bit integers. On every platform that has the library, such
 * values travel alike and the caller cleans up, so a function ignores those that it does not take.
 * That leaves no descriptor to get wrong, and one stub to generate at start-up instead of dozens.
 */
public enum Api {
  CREATE_CONFIG(1),
  SET_CONFIG(3),
  DESTROY_CONFIG(1),
  OPEN_EXT(4),
  CLOSE(1),
  CONNECT(2),
  DISCONNECT(1),
  INTERRUPT(1),
  MALLOC(1),
  FREE(1),

  CREATE_TASK_STATE(1),
  EXECUTE_TASKS_STATE(1),
  FINISH_EXECUTION(1),
  DESTROY_TASK_STATE(1),

  QUERY(3),
  PREPARE(3),
  PREPARE_ERROR(1),
  DESTROY_PREPARE(1),
  EXECUTE_PREPARED_STREAMING(2),
  RESULT_ERROR(1),
  DESTROY_RESULT(1),

  CREATE_LOGICAL_TYPE(1),
  CREATE_DECIMAL_TYPE(2),
  CREATE_LIST_TYPE(1),
  CREATE_MAP_TYPE(2),
  CREATE_STRUCT_TYPE(3),
  DESTROY_LOGICAL_TYPE(1),
  GET_TYPE_ID(1),
  DECIMAL_WIDTH(1),
  DECIMAL_SCALE(1),
  LIST_TYPE_CHILD_TYPE(1),
  MAP_TYPE_KEY_TYPE(1),
  MAP_TYPE_VALUE_TYPE(1),
  STRUCT_TYPE_CHILD_COUNT(1),
  STRUCT_TYPE_CHILD_TYPE(2),

  DATA_CHUNK_GET_COLUMN_COUNT(1),
  DATA_CHUNK_GET_SIZE(1),
  DATA_CHUNK_SET_SIZE(2),
  DATA_CHUNK_GET_VECTOR(2),
  DESTROY_DATA_CHUNK(1),
  VECTOR_GET_COLUMN_TYPE(1),
  VECTOR_GET_DATA(1),
  VECTOR_GET_VALIDITY(1),
  VECTOR_ENSURE_VALIDITY_WRITABLE(1),
  UNSAFE_VECTOR_ASSIGN_STRING_ELEMENT_LEN(4),
  LIST_VECTOR_GET_CHILD(1),
  LIST_VECTOR_GET_SIZE(1),
  LIST_VECTOR_SET_SIZE(2),
  LIST_VECTOR_RESERVE(2),
  STRUCT_VECTOR_GET_CHILD(2),

  CREATE_SCALAR_FUNCTION(0),
  SCALAR_FUNCTION_SET_NAME(2),
  SCALAR_FUNCTION_ADD_PARAMETER(2),
  SCALAR_FUNCTION_SET_VARARGS(2),
  SCALAR_FUNCTION_SET_RETURN_TYPE(2),
  SCALAR_FUNCTION_SET_SPECIAL_HANDLING(1),
  SCALAR_FUNCTION_SET_VOLATILE(1),
  SCALAR_FUNCTION_SET_EXTRA_INFO(3),
  SCALAR_FUNCTION_SET_FUNCTION(2),
  REGISTER_SCALAR_FUNCTION(2),
  DESTROY_SCALAR_FUNCTION(1),
  SCALAR_FUNCTION_GET_EXTRA_INFO(1),
  SCALAR_FUNCTION_SET_ERROR(2),

  CREATE_AGGREGATE_FUNCTION(0),
  AGGREGATE_FUNCTION_SET_NAME(2),
  AGGREGATE_FUNCTION_ADD_PARAMETER(2),
  AGGREGATE_FUNCTION_SET_RETURN_TYPE(2),
  AGGREGATE_FUNCTION_SET_SPECIAL_HANDLING(1),
  AGGREGATE_FUNCTION_SET_EXTRA_INFO(3),
  AGGREGATE_FUNCTION_SET_FUNCTIONS(6),
  AGGREGATE_FUNCTION_SET_DESTRUCTOR(2),
  REGISTER_AGGREGATE_FUNCTION(2),
  DESTROY_AGGREGATE_FUNCTION(1),
  AGGREGATE_FUNCTION_GET_EXTRA_INFO(1),
  AGGREGATE_FUNCTION_SET_ERROR(2),

  CREATE_TABLE_FUNCTION(0),
  TABLE_FUNCTION_SET_NAME(2),
  TABLE_FUNCTION_SET_EXTRA_INFO(3),
  TABLE_FUNCTION_SET_BIND(2),
  TABLE_FUNCTION_SET_INIT(2),
  TABLE_FUNCTION_SET_LOCAL_INIT(2),
  TABLE_FUNCTION_SET_FUNCTION(2),
  REGISTER_TABLE_FUNCTION(2),
  DESTROY_TABLE_FUNCTION(1),
  BIND_GET_EXTRA_INFO(1),
  BIND_ADD_RESULT_COLUMN(3),
  BIND_SET_CARDINALITY(3),
  BIND_SET_ERROR(2),
  INIT_GET_EXTRA_INFO(1),
  INIT_SET_INIT_DATA(3),
  INIT_SET_MAX_THREADS(2),
  INIT_SET_ERROR(2),
  FUNCTION_GET_EXTRA_INFO(1),
  FUNCTION_GET_INIT_DATA(1),
  FUNCTION_GET_LOCAL_INIT_DATA(1),
  FUNCTION_SET_ERROR(2);

  private static final int MAX_ARGUMENTS = 6;
  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG));

  private final int arity;
  private @Nullable MemorySegment address;

  Api(int arity) {
    this.arity = arity;
  }

  /** Calls the function. The result means something only if it is a pointer or 64 bits wide. */
  public long call(long... arguments) {
    if (arguments.length != arity) {
      throw new IllegalArgumentException(this + " takes " + arity + " arguments");
    }
    long[] all = Arrays.copyOf(arguments, MAX_ARGUMENTS);
    try {
      return (long) CALL.invokeExact(address(), all[0], all[1], all[2], all[3], all[4], all[5]);
    } catch (Throwable e) {
      throw new IllegalStateException("Cannot call " + this, e);
    }
  }

  /** Calls a function whose result is a small number or an enum. */
  public int callForByte(long... arguments) {
    return Byte.toUnsignedInt((byte) call(arguments));
  }

  /** Calls a function that returns a {@code duckdb_state}, and tells whether it succeeded. */
  public boolean succeeds(long... arguments) {
    return callForByte(arguments) == 0;
  }

  /** Calls a function that returns a {@code duckdb_state} and has no reason to fail. */
  public void require(long... arguments) {
    if (!succeeds(arguments)) {
      throw new IllegalStateException(this + " failed");
    }
  }

  /** Calls a function that takes the address of a handle and frees the handle. */
  public void destroy(long handle) {
    try (Scratch scratch = new Scratch()) {
      call(scratch.longs(handle));
    }
  }

  MemorySegment address() {
    MemorySegment known = address;
    if (known == null) {
      known = NativeLibrary.find("duckdb_" + name().toLowerCase(Locale.ROOT));
      address = known;
    }
    return known;
  }
}
