package io.skep.udf;

import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.hiveql.plan.ScalarFunction;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.jspecify.annotations.Nullable;

/** One instance of a user's scalar function, called for each row of a batch. */
final class UdfKernel implements ScalarFunction.Kernel {
  private final Invoker invoker;
  private final GenericUDF udf;
  private final ValueReader[] readers;
  private final ValueWriter writer;

  UdfKernel(Invoker invoker, GenericUDF udf, ValueReader[] readers, ValueWriter writer) {
    this.invoker = invoker;
    this.udf = udf;
    this.readers = readers;
    this.writer = writer;
  }

  @Override
  public void evaluate(Batch batch, Vector result) {
    invoker.run(() -> evaluateRows(batch, result));
  }

  private void evaluateRows(Batch batch, Vector result) throws HiveException {
    // These are new for each batch, as the collector makes stores into old objects slow.
    Argument[] arguments = new Argument[readers.length];
    Arrays.setAll(arguments, i -> new Argument(readers[i], batch.column(i)));
    for (int row = 0; row < batch.size(); row++) {
      invoker.check();
      for (Argument argument : arguments) {
        argument.load(row);
      }
      writer.write(udf.evaluate(arguments), result, row);
    }
  }

  private static final class Argument implements GenericUDF.DeferredObject {
    private final ValueReader reader;
    private final Vector column;
    private @Nullable Object value;

    Argument(ValueReader reader, Vector column) {
      this.reader = reader;
      this.column = column;
    }

    void load(int row) {
      value = reader.read(column, row);
    }

    @Override
    public void prepare(int version) {}

    @Override
    public @Nullable Object get() {
      return value;
    }
  }
}
