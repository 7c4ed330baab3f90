package io.skep.server.script;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.Cancellation;
import io.skep.core.task.TaskContext;
import io.skep.core.text.TextBuffer;
import io.skep.core.vector.Batch;
import io.skep.formats.serde.SerDe;
import io.skep.hiveql.plan.RowProcessor;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * One stream of rows through a script. The caller's thread writes its input and another reads its
 * output, so neither waits for the other. As in Hive, no input means that it is never started.
 */
final class ScriptRun implements RowProcessor.Run {
  /** Takes all of a script's output. */
  interface OutputReader {
    void read(InputStream stdout) throws IOException;
  }

  private record Started(
      ScriptProcess process, Thread reader, Cancellation.Registration registration) {}

  private final ScriptProcessor script;
  private final SerDe.Encoder encoder;
  private final OutputReader output;
  private final TaskContext task;
  private final TextBuffer lines = new TextBuffer();
  private @Nullable Started started;
  private boolean inputClosed;
  private volatile @Nullable Throwable readFailure;

  ScriptRun(ScriptProcessor script, SerDe.Encoder encoder, OutputReader output, TaskContext task) {
    this.script = script;
    this.encoder = encoder;
    this.output = output;
    this.task = task;
  }

  @Override
  public void accept(Batch batch) {
    if (inputClosed || batch.size() == 0) {
      return;
    }
    lines.clear();
    try {
      for (int row = 0; row < batch.size(); row++) {
        encoder.encode(batch, row, lines);
        lines.append('\n');
      }
    } catch (IOException e) {
      throw failure("cannot be given its input: " + e.getMessage());
    }
    if (started == null) {
      started = start();
    }
    try {
      started.process().stdin().write(lines.bytes(), 0, lines.length());
    } catch (IOException _) {
      // The script has stopped reading, as head does. Its exit code says whether that is a failure.
      finish();
    }
  }

  private Started start() {
    ScriptProcess process = ScriptProcess.start(script.program());
    Thread reader =
        Thread.ofPlatform()
            .name("script-stdout")
            .daemon()
            .start(
                () -> {
                  try {
                    output.read(process.stdout());
                  } catch (IOException | RuntimeException | Error e) {
                    readFailure = e;
                    process.kill();
                  }
                });
    return new Started(process, reader, task.cancellation().onCancel(process::kill));
  }

  @Override
  public void finish() {
    if (started == null || inputClosed) {
      return;
    }
    closeInput(started.process());
    try {
      int exitCode = started.process().awaitExit();
      if (exitCode != 0) {
        started.process().kill();
      }
      started.reader().join();
      task.cancellation().check();
      if (readFailure != null) {
        throw readFailure instanceof SkepException known
            ? known
            : failure("wrote what cannot be read: " + readFailure.getMessage());
      }
      String stderr = started.process().stderr();
      if (exitCode != 0) {
        throw failure(
            "exited with code "
                + exitCode
                + (stderr.isEmpty() ? "" : ". Its standard error ends with:\n" + stderr));
      }
      stderr.lines().forEach(line -> task.log().accept("Script: " + line));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SkepException(ErrorCode.CANCELED, "The statement was interrupted", e);
    }
  }

  private void closeInput(ScriptProcess process) {
    inputClosed = true;
    try {
      process.stdin().close();
    } catch (IOException _) {
      // The script did not read the last of it.
    }
  }

  private SkepException failure(String what) {
    return new SkepException(
        ErrorCode.USER_CODE_FAILED, "The " + script.description() + " " + what);
  }

  @Override
  public void close() {
    if (started != null) {
      started.registration().close();
      started.process().close();
      closeInput(started.process());
    }
  }
}
