package io.skep.engine.run;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.hiveql.plan.RowProcessor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Adds to a pipe's rows the column that counts them. */
public final class Numbering implements BatchSink {
  private final BatchSink output;
  private long next;

  public Numbering(BatchSink output, long first) {
    this.output = output;
    this.next = first;
  }

  /** The columns of a pipe's spool. */
  public static List<Type> types(RowProcessor processor) {
    return Stream.concat(processor.outputTypes().stream(), Stream.of(Primitive.BIGINT)).toList();
  }

  @Override
  public void accept(Batch batch) {
    LongVector numbers = (LongVector) Vector.create(Primitive.BIGINT, batch.size());
    Arrays.setAll(numbers.values(), row -> next + row);
    next += batch.size();
    List<Vector> columns = new ArrayList<>(batch.columns());
    columns.add(numbers);
    output.accept(new Batch(columns, batch.size()));
  }
}
