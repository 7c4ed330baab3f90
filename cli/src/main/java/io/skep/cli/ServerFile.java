package io.skep.cli;

import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The file in the state directory by which a shell finds the server that is running on it. */
public final class ServerFile {
  private static final Logger LOG = LoggerFactory.getLogger(ServerFile.class);
  private static final String VERSION = "1";

  private final Path file;

  public ServerFile(Settings settings) {
    this.file = settings.get(CoreSettings.STATE_DIRECTORY).resolve("server.properties");
  }

  /** The JDBC URL of the running server. A file that a killed one has left counts for nothing. */
  public Optional<String> runningUrl() {
    Properties values = read();
    String process = values.getProperty("process", "");
    return Optional.ofNullable(values.getProperty("url"))
        .filter(
            _ -> VERSION.equals(values.getProperty("version")) && process.matches("\\d{1,18}@.*"))
        .filter(
            _ ->
                ProcessHandle.of(Long.parseLong(process.split("@")[0]))
                    .map(ServerFile::identity)
                    .filter(process::equals)
                    .isPresent());
  }

  void write(String url) throws IOException {
    Properties values = new Properties();
    values.putAll(
        Map.of("version", VERSION, "process", identity(ProcessHandle.current()), "url", url));
    Path draft = Files.createTempFile(file.resolveSibling(""), ".server", null);
    try (OutputStream out = Files.newOutputStream(draft)) {
      values.store(out, null);
    }
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Removes the file, unless a later server has taken it over. */
  void remove() {
    try {
      if (identity(ProcessHandle.current()).equals(read().getProperty("process"))) {
        Files.deleteIfExists(file);
      }
    } catch (IOException | UncheckedIOException e) {
      LOG.warn("Cannot remove {}: {}", file, e.toString());
    }
  }

  private Properties read() {
    Properties values = new Properties();
    try (InputStream in = Files.newInputStream(file)) {
      values.load(in);
    } catch (NoSuchFileException _) {
      // No server has run here, or the last one stopped cleanly.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return values;
  }

  /** With its time of start, since process ids are used again. */
  private static String identity(ProcessHandle process) {
    return process.pid() + "@" + process.info().startInstant().orElse(Instant.EPOCH);
  }
}
