package io.skep.server.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.core.type.Primitive;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;
import io.skep.core.vector.BytesVector;
import io.skep.server.command.Command;
import io.skep.warehouse.fs.FileService;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;

/** {@code dfs}: a command of Hadoop's shell, with one row for each line that it prints. */
record DfsCommand(List<String> arguments, FileService files) implements Command {
  private static final int LONGEST_LINE = 16 << 20;

  @Override
  public List<Column> columns() {
    return List.of(new Column("DFS Output", Primitive.STRING));
  }

  @Override
  public long run(TaskContext task, BatchSink results) {
    Lines lines = new Lines(task, results);
    files.shell(arguments, lines);
    lines.finish();
    return NO_ROW_COUNT;
  }

  /** Passes lines on as they come, since {@code -cat} may print more than fits in memory. */
  private static final class Lines extends OutputStream {
    private final TaskContext task;
    private final BatchSink results;
    private final Batch batch = Batch.create(List.of(Primitive.STRING));
    private final BytesVector text = (BytesVector) batch.column(0);
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    Lines(TaskContext task, BatchSink results) {
      this.task = task;
      this.results = results;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      task.cancellation().check();
      int start = offset;
      for (int i = offset; i < offset + length; i++) {
        if (bytes[i] == '\n') {
          line.write(bytes, start, i - start);
          endLine();
          start = i + 1;
        }
      }
      line.write(bytes, start, offset + length - start);
      if (line.size() > LONGEST_LINE) {
        throw new SkepException(
            ErrorCode.LIMIT_EXCEEDED, "dfs: a line of the output is longer than 16 MB");
      }
    }

    void finish() {
      if (line.size() > 0) {
        endLine();
      }
      results.accept(batch);
    }

    private void endLine() {
      String whole = line.toString(UTF_8);
      line.reset();
      text.setString(
          batch.size(), whole.endsWith("\r") ? whole.substring(0, whole.length() - 1) : whole);
      batch.setSize(batch.size() + 1);
      if (batch.size() == Batch.CAPACITY || text.usedBytes() > LONGEST_LINE) {
        results.accept(batch);
        batch.reset();
      }
    }
  }
}
