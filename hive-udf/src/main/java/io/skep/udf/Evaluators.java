package io.skep.udf;

import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import java.io.IOException;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFBridge;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver2;
import org.apache.hadoop.hive.ql.udf.generic.SimpleGenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;

/**
 * One thread's pair of a UDAF's evaluators: a mapper's and a reducer's. Partial results pass
 * between them as they do in Hive's shuffle, since some classes cast them to its lazy objects.
 */
@SuppressWarnings("deprecation") // UDAF and AggregationBuffer are what users' classes have.
final class Evaluators {
  /** A group's state in the mapper, and the evaluators of the thread that is adding to it. */
  record Running(Evaluators owner, GenericUDAFEvaluator.AggregationBuffer state) {
    boolean belongsToThisThread() {
      return owner.thread == Thread.currentThread().threadId();
    }

    void add(Batch arguments, int row) {
      owner.invoker.run(
          () -> owner.mapper.iterate(state, ValueReader.readRow(owner.readers, arguments, row)));
    }
  }

  private final long thread = Thread.currentThread().threadId();
  private final Invoker invoker;
  private final ValueReader[] readers;
  private final GenericUDAFEvaluator mapper;
  private final GenericUDAFEvaluator reducer;
  private final LazyBinarySerDe shuffle = new LazyBinarySerDe();
  private final StructObjectInspector sent;
  private final StructObjectInspector received;
  private final StructField partialField;
  private final ObjectInspector result;
  private final ValueWriter writer;

  /** Sets both evaluators up. As in Hive, only those that will run are configured. */
  Evaluators(UserCall call, Invoker invoker, boolean running)
      throws ReflectiveOperationException, HiveException, SerDeException {
    this.invoker = invoker;
    readers = ValueReader.of(call.types());
    mapper = evaluator(call, running);
    reducer = evaluator(call, running);
    ObjectInspector partial = mapper.init(GenericUDAFEvaluator.Mode.PARTIAL1, call.inspectors());
    sent =
        ObjectInspectorFactory.getStandardStructObjectInspector(
            List.of("partial"), List.of(partial));
    Properties schema = new Properties();
    schema.setProperty("columns", "partial");
    schema.setProperty("columns.types", partial.getTypeName());
    shuffle.initialize(new Configuration(false), schema, null);
    received = (StructObjectInspector) shuffle.getObjectInspector();
    partialField = received.getAllStructFieldRefs().getFirst();
    result =
        reducer.init(
            GenericUDAFEvaluator.Mode.FINAL,
            new ObjectInspector[] {partialField.getFieldObjectInspector()});
    writer = ValueWriter.of(result);
  }

  private static GenericUDAFEvaluator evaluator(UserCall call, boolean running)
      throws ReflectiveOperationException, HiveException {
    UserClass user = call.user();
    GenericUDAFResolver resolver =
        UDAF.class.isAssignableFrom(user.load())
            ? new GenericUDAFBridge(user.create(UDAF.class))
            : user.create(GenericUDAFResolver.class);
    SimpleGenericUDAFParameterInfo parameters =
        new SimpleGenericUDAFParameterInfo(call.inspectors(), false, false, false);
    GenericUDAFEvaluator evaluator =
        resolver instanceof GenericUDAFResolver2 newer
            ? newer.getEvaluator(parameters)
            : resolver.getEvaluator(parameters.getParameters());
    if (running) {
      call.configure(evaluator, evaluator::configure);
    }
    return evaluator;
  }

  Type resultType() {
    return Inspectors.type(result);
  }

  /** Takes over a buffer from another thread, or with none, starts one. */
  Running adopt(@Nullable Running buffer) {
    return new Running(
        this, buffer != null ? buffer.state() : invoker.call(mapper::getNewAggregationBuffer));
  }

  byte[] partial(Running buffer) {
    return invoker.call(
        () ->
            ((BytesWritable)
                    shuffle.serialize(new Object[] {mapper.terminatePartial(buffer.state())}, sent))
                .copyBytes());
  }

  void finish(List<byte[]> partials, Vector vector, int row) {
    List<byte[]> all = partials.isEmpty() ? List.of(partial(adopt(null))) : partials;
    invoker.run(
        () -> {
          GenericUDAFEvaluator.AggregationBuffer merged = reducer.getNewAggregationBuffer();
          for (byte[] partial : all) {
            reducer.merge(
                merged,
                received.getStructFieldData(
                    shuffle.deserialize(new BytesWritable(partial)), partialField));
          }
          writer.write(reducer.terminate(merged), vector, row);
        });
  }

  void close() throws IOException {
    mapper.close();
    reducer.close();
  }
}
