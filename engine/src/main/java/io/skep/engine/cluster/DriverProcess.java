package io.skep.engine.cluster;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.core.task.TaskContext;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one Spark application that serves all sessions. It starts when it is first needed, and again
 * if it has died. It ends with the server, however that ends, as its standard input then closes.
 */
final class DriverProcess implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(DriverProcess.class);
  private static final Duration POLL = Duration.ofMillis(100);
  private static final Duration STOP_TIME = Duration.ofSeconds(10);

  private record Running(Process process, Path work) {
    Path socket() {
      return work.resolve("socket");
    }
  }

  private final Settings settings;
  private @Nullable Running running;
  private boolean closed;

  DriverProcess(Settings settings) {
    this.settings = settings;
  }

  /** The server's settings, which hold wherever a session has none of its own. */
  Settings settings() {
    return settings;
  }

  Path log() {
    return settings.get(CoreSettings.STATE_DIRECTORY).resolve("logs").resolve("spark.log");
  }

  /** Connects, waiting for the driver to start if it has to. */
  Link connect(TaskContext task) throws IOException, InterruptedException {
    Running driver = ensureRunning(task);
    while (!Files.exists(driver.socket())) {
      task.cancellation().check();
      if (driver.process().waitFor(POLL)) {
        throw new SkepException(ErrorCode.INTERNAL, "Spark could not start. Its log is " + log());
      }
    }
    return Link.connect(driver.socket());
  }

  @Override
  public synchronized void close() {
    closed = true;
    stop();
  }

  private synchronized Running ensureRunning(TaskContext task) throws IOException {
    if (closed) {
      throw new SkepException(ErrorCode.CANCELED, "The server is stopping");
    }
    if (running != null && running.process().isAlive()) {
      return running;
    }
    stop();
    // Not in the state directory, whose path may be too long for a socket's.
    Path work = Files.createTempDirectory("skep-spark");
    try {
      ProcessBuilder command = new SparkCommand(settings, work).build(work.resolve("socket"));
      Files.createDirectories(log().getParent());
      command
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile()));
      task.log().accept("Starting Spark");
      running = new Running(command.start(), work);
      return running;
    } catch (IOException | RuntimeException e) {
      delete(work);
      throw e;
    }
  }

  private void stop() {
    Running driver = running;
    running = null;
    if (driver == null) {
      return;
    }
    driver.process().destroy();
    try {
      if (!driver.process().waitFor(STOP_TIME)) {
        driver.process().destroyForcibly();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    delete(driver.work());
  }

  private void delete(Path work) {
    try {
      FileService.create(Settings.DEFAULTS).delete(Location.of(work));
    } catch (IOException e) {
      LOG.warn("Cannot delete {}", work, e);
    }
  }
}
