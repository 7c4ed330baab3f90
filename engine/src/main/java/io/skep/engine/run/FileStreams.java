package io.skep.engine.run;

import io.skep.core.vector.Batch;
import io.skep.engine.write.FileOutput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes files on as many threads as bring rows. A further stream opens only once the others have
 * had many rows, so that a small write makes one file.
 */
final class FileStreams implements Destination {
  private static final long ROWS_BEFORE_ANOTHER_STREAM = 100_000;

  private final FileOutput output;
  private final List<OneStream> streams = new ArrayList<>();
  private final Set<OneStream> busy = new HashSet<>();
  private long rows;

  FileStreams(FileOutput output) {
    this.output = output;
  }

  @Override
  public void accept(Batch batch) {
    OneStream stream = take(batch.size());
    try {
      stream.accept(batch);
    } finally {
      release(stream);
    }
  }

  @Override
  public void accept(Batch batch, int stream) {
    numbered(stream, batch.size()).accept(batch);
  }

  @Override
  public synchronized long rows() {
    return rows;
  }

  @Override
  public synchronized void finish() {
    streams.forEach(OneStream::finish);
  }

  @Override
  public synchronized void close() {
    streams.forEach(OneStream::close);
  }

  private synchronized OneStream take(int size) {
    int chosen = 0;
    while (chosen < streams.size() && busy.contains(streams.get(chosen))) {
      chosen++;
    }
    boolean tooSoon = chosen == streams.size() && rows < chosen * ROWS_BEFORE_ANOTHER_STREAM;
    OneStream stream = numbered(tooSoon ? chosen - 1 : chosen, size);
    busy.add(stream);
    return stream;
  }

  private synchronized void release(OneStream stream) {
    busy.remove(stream);
  }

  private synchronized OneStream numbered(int number, int size) {
    while (streams.size() <= number) {
      FileOutput.Writer writer = output.open();
      streams.add(new OneStream(writer, writer::finish, writer::close));
    }
    rows += size;
    return streams.get(number);
  }
}
