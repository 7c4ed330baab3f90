package io.skep.hiveql.function.define;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.vector.ArrayVector;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import io.skep.hiveql.function.cast.Zones;
import io.skep.hiveql.plan.ScalarFunction;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A cursor over a kernel's batch: the arguments of one row, and the place for its result. */
public final class Row implements ScalarFunction.Kernel {
  /** Gives a row's result as the Java object that its type names. */
  @FunctionalInterface
  public interface Value extends Serializable {
    @Nullable Object apply(Row row);
  }

  /** Sets a row's result. */
  @FunctionalInterface
  public interface Writer extends Serializable {
    void write(Row row);
  }

  /** Makes a writer for each thread. */
  @FunctionalInterface
  public interface WriterFactory extends Serializable {
    Writer create();
  }

  /** The longest value that a function builds from a shorter one, as repeat does. */
  public static final int MAX_BYTES = 256 << 20;

  /** The most rows that a function makes from a count. */
  public static final int MAX_ELEMENTS = 10_000_000;

  private record Derived(byte[] text, Object value) {}

  private final Writer writer;
  private final boolean skipNulls;
  private List<Vector> columns = List.of();
  private Vector[] arguments = {};
  private @Nullable Derived[] derived = {};
  private Vector result = Vector.create(Primitive.VOID, 0);
  private Runnable stopCheck = () -> {};
  private int index;

  Row(Writer writer, boolean skipNulls) {
    this.writer = writer;
    this.skipNulls = skipNulls;
  }

  @Override
  public void watch(Runnable check) {
    stopCheck = check;
  }

  /** Throws if the statement is to stop. A function calls it now and then during long work. */
  public void checkStop() {
    stopCheck.run();
  }

  @Override
  public void evaluate(Batch batch, Vector output) {
    columns = batch.columns();
    arguments = columns.toArray(Vector[]::new);
    if (derived.length != arguments.length) {
      derived = new Derived[arguments.length];
    }
    result = output;
    result.ensureCapacity(batch.size());
    boolean checkNulls = skipNulls && Arrays.stream(arguments).anyMatch(Vector::mayHaveNulls);
    for (index = 0; index < batch.size(); index++) {
      if (checkNulls && hasNull()) {
        result.setNull(index);
      } else {
        writer.write(this);
      }
    }
  }

  private boolean hasNull() {
    for (Vector argument : arguments) {
      if (argument.isNull(index)) {
        return true;
      }
    }
    return false;
  }

  /** This row's position in its vectors. */
  public int index() {
    return index;
  }

  /** The number of arguments. */
  public int count() {
    return arguments.length;
  }

  public Vector vector(int argument) {
    return arguments[argument];
  }

  public List<Vector> vectors() {
    return columns;
  }

  public boolean isNull(int argument) {
    return arguments[argument].isNull(index);
  }

  public @Nullable Object get(int argument) {
    return arguments[argument].get(index);
  }

  /** An argument that is not NULL, as the Java object that its type names. */
  public <T> T get(int argument, Class<T> type) {
    return type.cast(Objects.requireNonNull(get(argument)));
  }

  public long getLong(int argument) {
    return ((LongVector) arguments[argument]).values()[index];
  }

  public int getInt(int argument) {
    return (int) getLong(argument);
  }

  public double getDouble(int argument) {
    return ((DoubleVector) arguments[argument]).values()[index];
  }

  public String getString(int argument) {
    return ((BytesVector) arguments[argument]).getString(index);
  }

  /** A copy of a text or binary argument's bytes. */
  public byte[] getBytes(int argument) {
    return Arrays.copyOfRange(data(argument), start(argument), end(argument));
  }

  /** An integer or a decimal. */
  public BigDecimal getDecimal(int argument) {
    return arguments[argument].type() instanceof DecimalType
        ? get(argument, BigDecimal.class)
        : BigDecimal.valueOf(getLong(argument));
  }

  /** Whether {@link #unscaled} can hold an integer or a decimal. */
  public boolean fitsLong(int argument) {
    return !(arguments[argument] instanceof WideDecimalVector wide) || wide.fitsLong(index);
  }

  public long unscaled(int argument) {
    return arguments[argument] instanceof WideDecimalVector wide
        ? wide.lows()[index]
        : getLong(argument);
  }

  public long seconds(int argument) {
    return ((TimeVector) arguments[argument]).seconds()[index];
  }

  public int nanos(int argument) {
    return ((TimeVector) arguments[argument]).nanos()[index];
  }

  /** The array that holds a text or binary argument from {@link #start} to {@link #end}. */
  public byte[] data(int argument) {
    return ((BytesVector) arguments[argument]).data();
  }

  /** Where an argument's bytes start, or its elements in the child vectors. */
  public int start(int argument) {
    return arguments[argument] instanceof BytesVector bytes
        ? bytes.start(index)
        : ((RepeatedVector) arguments[argument]).offset(index);
  }

  public int length(int argument) {
    return arguments[argument] instanceof BytesVector bytes
        ? bytes.length(index)
        : ((RepeatedVector) arguments[argument]).length(index);
  }

  public int end(int argument) {
    return start(argument) + length(argument);
  }

  /** An array's elements, or a map's keys. */
  public Vector elements(int argument) {
    return ((RepeatedVector) arguments[argument]).children().getFirst();
  }

  /** What a text argument compiles to, such as a pattern. It is kept until the text changes. */
  @SuppressWarnings("unchecked") // A kernel compiles each argument in one way.
  public <T> T compiled(int argument, Function<String, T> compiler) {
    Derived last = derived[argument];
    if (last == null
        || !Arrays.equals(
            last.text, 0, last.text.length, data(argument), start(argument), end(argument))) {
      last = new Derived(getBytes(argument), compiler.apply(getString(argument)));
      derived[argument] = last;
    }
    return (T) last.value;
  }

  public Vector result() {
    return result;
  }

  public void setNull() {
    result.setNull(index);
  }

  public void set(@Nullable Object value) {
    result.set(index, value);
  }

  public void setLong(long value) {
    ((LongVector) result).values()[index] = value;
  }

  public void setBoolean(boolean value) {
    setLong(value ? 1 : 0);
  }

  public void setDouble(double value) {
    ((DoubleVector) result).values()[index] = value;
  }

  /** Sets a date; NULL if it is millions of years away. */
  public void setDate(long epochDay) {
    if (Zones.isInRange(epochDay * (double) Zones.SECONDS_PER_DAY)) {
      setLong(epochDay);
    } else {
      setNull();
    }
  }

  /** Sets a timestamp or an interval; NULL if it is millions of years away. */
  public void setTime(long seconds, int nanos) {
    if (Zones.isInRange((double) seconds)) {
      ((TimeVector) result).setTime(index, seconds, nanos);
    } else {
      setNull();
    }
  }

  /** The same, from seconds with a fraction. */
  public void setSeconds(BigDecimal seconds) {
    if (Zones.isInRange(seconds.doubleValue())) {
      BigDecimal whole = seconds.setScale(0, RoundingMode.FLOOR);
      setTime(whole.longValue(), seconds.subtract(whole).movePointRight(9).intValue());
    } else {
      setNull();
    }
  }

  /** Sets a decimal from an unscaled value that is known to fit. */
  public void setUnscaled(long unscaled) {
    if (result instanceof WideDecimalVector wide) {
      wide.setUnscaled(index, unscaled);
    } else {
      setLong(unscaled);
    }
  }

  /** Sets a decimal, rounded to the result's scale; NULL if it has too many digits. */
  public void setDecimal(BigDecimal value) {
    set(((DecimalType) result.type()).fit(value));
  }

  public void setBytes(byte[] data, int start, int end) {
    ((BytesVector) result).setBytes(index, data, start, end - start);
  }

  /** Gives the result this many bytes, and returns where in {@link #resultData} to write them. */
  public int allocate(long length) {
    checkSize(length);
    return ((BytesVector) result).allocate(index, (int) length);
  }

  public static void checkSize(long length) {
    if (length > MAX_BYTES) {
      throw new SkepException(
          ErrorCode.OUT_OF_RESOURCES,
          "A function's result would be longer than " + (MAX_BYTES >> 20) + " MB");
    }
  }

  public byte[] resultData() {
    return ((BytesVector) result).data();
  }

  /** Starts an empty text or binary result, for {@link #append} to add to. */
  public void setEmpty() {
    ((BytesVector) result).allocate(index, 0);
  }

  public void append(byte[] data, int start, int end) {
    BytesVector bytes = (BytesVector) result;
    int first = bytes.start(index);
    bytes.setBytes(index, data, start, end - start);
    bytes.setSlice(index, first, bytes.usedBytes() - first);
  }

  public void append(int argument) {
    append(data(argument), start(argument), end(argument));
  }

  /** Makes an argument the result. */
  public void copy(int argument) {
    result.copy(index, arguments[argument], index);
  }

  /** Starts an empty array or map, for {@link #addElement} to add to. */
  public void setNoElements() {
    ((RepeatedVector) result).allocate(index, 0);
  }

  /** Adds an element to the result, and returns its position in the child vectors. */
  public int addElement() {
    RepeatedVector repeated = (RepeatedVector) result;
    repeated.setSlice(index, repeated.offset(index), repeated.length(index) + 1);
    return repeated.reserve(1);
  }

  public void addElement(Vector source, int position) {
    int added = addElement();
    ((ArrayVector) result).elements().copy(added, source, position);
  }

  public void addElement(byte[] data, int start, int end) {
    int added = addElement();
    ((BytesVector) ((ArrayVector) result).elements()).setBytes(added, data, start, end - start);
  }
}
