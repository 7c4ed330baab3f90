package io.skep.hiveql.plan;

import io.skep.core.catalog.Column;
import io.skep.core.task.Cancellation;
import io.skep.core.task.TaskContext;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a generator as LATERAL VIEW does. An input row is the arguments and then the columns that
 * are passed on; an output row is the generated columns and then those.
 *
 * @param outer whether a row that generates nothing is kept, with NULLs
 */
public record GeneratorProcessor(
    RowGenerator generator, int argumentCount, List<Type> passedTypes, boolean outer)
    implements RowProcessor {
  public GeneratorProcessor passing(List<Type> types) {
    return new GeneratorProcessor(generator, argumentCount, types, outer);
  }

  @Override
  public String description() {
    return generator.description();
  }

  @Override
  public List<Type> outputTypes() {
    return Stream.concat(generator.columns().stream().map(Column::type), passedTypes.stream())
        .toList();
  }

  @Override
  public boolean remembersRows() {
    return generator.remembersRows();
  }

  @Override
  public Run start(BatchSink output, TaskContext task) {
    return new GeneratorRun(this, generator.start(task), output, task.cancellation());
  }

  private static final class GeneratorRun implements Run {
    private final GeneratorProcessor processor;
    private final RowGenerator.Run generator;
    private final BatchSink output;
    private final Cancellation cancellation;
    private final Batch pending;
    private final List<@Nullable Object> noValues;
    private List<@Nullable Object> passed;
    private boolean generated;

    GeneratorRun(
        GeneratorProcessor processor,
        RowGenerator.Run generator,
        BatchSink output,
        Cancellation cancellation) {
      this.processor = processor;
      this.generator = generator;
      this.output = output;
      this.cancellation = cancellation;
      this.pending = Batch.create(processor.outputTypes());
      this.noValues = nulls(processor.generator().columns().size());
      this.passed = nulls(processor.passedTypes().size());
    }

    @Override
    public void accept(Batch batch) {
      for (int row = 0; row < batch.size(); row++) {
        List<@Nullable Object> values = batch.row(row);
        passed = values.subList(processor.argumentCount(), values.size());
        generated = false;
        generator.generate(values.subList(0, processor.argumentCount()), this::add);
        if (!generated && processor.outer()) {
          add(noValues);
        }
      }
    }

    @Override
    public void finish() {
      // As in Hive, rows that come at the end are joined to the last input row.
      generator.finish(this::add);
      flush();
    }

    @Override
    public void close() {
      generator.close();
    }

    private void add(List<@Nullable Object> values) {
      generated = true;
      int row = pending.size();
      for (int i = 0; i < noValues.size(); i++) {
        pending.column(i).set(row, values.get(i));
      }
      for (int i = 0; i < passed.size(); i++) {
        pending.column(noValues.size() + i).set(row, passed.get(i));
      }
      pending.setSize(row + 1);
      if (pending.size() == Batch.CAPACITY) {
        flush();
      }
    }

    private void flush() {
      cancellation.check();
      if (pending.size() > 0) {
        output.accept(pending);
        pending.reset();
      }
    }

    private static List<@Nullable Object> nulls(int count) {
      return Arrays.asList(new @Nullable Object[count]);
    }
  }
}
