package io.skep.udf;

import io.skep.core.catalog.Column;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.Batch;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.Vector;
import io.skep.hiveql.plan.RowGenerator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** A call of a GenericUDTF. One instance sees all of the rows. */
record TableUdf(UserCall call, List<Column> columns) implements RowGenerator {
  static TableUdf bind(UserCall call) {
    return new TableUdf(
        call,
        call.check(
            () -> Inspectors.columns(initialize(call.user().create(GenericUDTF.class), call))));
  }

  private static StructObjectInspector initialize(GenericUDTF udtf, UserCall call)
      throws UDFArgumentException {
    List<String> names = IntStream.range(0, call.types().size()).mapToObj(i -> "_col" + i).toList();
    return udtf.initialize(
        ObjectInspectorFactory.getStandardStructObjectInspector(names, List.of(call.inspectors())));
  }

  @Override
  public String description() {
    return call.function();
  }

  @Override
  public RowGenerator.Run start(TaskContext task) {
    Invoker invoker = call.invoker();
    return invoker.call(
        () -> {
          GenericUDTF udtf = call.user().create(GenericUDTF.class);
          call.configure(udtf, udtf::configure);
          return new Instance(call, invoker, udtf, initialize(udtf, call));
        });
  }

  private static final class Instance implements RowGenerator.Run {
    private final Invoker invoker;
    private final GenericUDTF udtf;
    private final ValueReader[] readers;
    private final Batch input;
    private final ValueWriter writer;
    private final StructVector output;
    private Consumer<List<@Nullable Object>> rows = _ -> {};

    Instance(UserCall call, Invoker invoker, GenericUDTF udtf, StructObjectInspector inspector) {
      this.invoker = invoker;
      this.udtf = udtf;
      this.readers = ValueReader.of(call.types());
      this.input = Batch.create(call.types());
      this.writer = ValueWriter.of(inspector);
      this.output = (StructVector) Vector.create(Inspectors.type(inspector), 1);
      udtf.setCollector(this::collect);
    }

    private void collect(@Nullable Object row) {
      output.reset();
      writer.write(row, output, 0);
      List<@Nullable Object> values = new ArrayList<>(output.fields().size());
      for (Vector field : output.fields()) {
        values.add(row == null ? null : field.get(0));
      }
      rows.accept(values);
    }

    @Override
    public void generate(List<@Nullable Object> arguments, Consumer<List<@Nullable Object>> rows) {
      this.rows = rows;
      input.setOnlyRow(arguments);
      invoker.run(() -> udtf.process(ValueReader.readRow(readers, input, 0)));
    }

    @Override
    public void finish(Consumer<List<@Nullable Object>> rows) {
      this.rows = rows;
      invoker.run(udtf::close);
    }

    /**
     * A UDTF's own {@code close} gives its last rows, so one that did not finish is just let go.
     */
    @Override
    public void close() {}
  }
}
