package io.skep.engine.run;

import io.skep.core.vector.Batch;
import io.skep.engine.write.FileOutput;
import java.util.Deque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Writes files with one stream for each thread that brings rows at the same time. */
final class FileStreams implements FragmentSink {
  private final FileOutput output;
  private final Queue<OneStream> streams = new ConcurrentLinkedQueue<>();
  private final Deque<OneStream> idle = new ConcurrentLinkedDeque<>();

  FileStreams(FileOutput output) {
    this.output = output;
  }

  @Override
  public void accept(Batch batch) {
    OneStream stream = Objects.requireNonNullElseGet(idle.poll(), this::open);
    stream.accept(batch);
    idle.push(stream);
  }

  @Override
  public long rows() {
    return streams.stream().mapToLong(OneStream::rows).sum();
  }

  @Override
  public void finish() {
    streams.forEach(OneStream::finish);
  }

  @Override
  public void close() {
    streams.forEach(OneStream::close);
  }

  private OneStream open() {
    FileOutput.Writer writer = output.open();
    OneStream stream = new OneStream(writer, writer::finish, writer::close);
    streams.add(stream);
    return stream;
  }
}
