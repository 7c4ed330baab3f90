package io.skep.server.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One run of a script, in a directory of its own. Closing it ends all that it has started. */
final class ScriptProcess implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ScriptProcess.class);

  /** All that a script sees of the server's environment. */
  private static final List<String> INHERITED =
      List.of("PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "JAVA_HOME");

  private static final int STDERR_KEPT = 2000;
  private static final Duration STDERR_WAIT = Duration.ofSeconds(1);

  /**
   * Gives a script a process group, by which even its orphans are found. Not every system has it.
   */
  private static final Optional<Path> SETSID = onPath("setsid");

  private final Process process;
  private final Path directory;
  private volatile String stderr = "";
  private final Thread stderrReader;

  private ScriptProcess(Process process, Path directory) {
    this.process = process;
    this.directory = directory;
    this.stderrReader = Thread.ofPlatform().name("script-stderr").daemon().start(this::readStderr);
  }

  /** Starts a script in a new directory that holds its files. */
  static ScriptProcess start(ScriptCommand script) {
    List<String> command = script.words();
    Path directory = script.files().newDirectory();
    try {
      Files.createDirectories(directory);
      for (Path file : script.files().files()) {
        link(file, directory.resolve(file.getFileName()));
      }
      List<String> line = new ArrayList<>(command);
      line.set(0, program(command.getFirst(), directory).toString());
      SETSID.ifPresent(setsid -> line.addFirst(setsid.toString()));
      ProcessBuilder builder = new ProcessBuilder(line).directory(directory.toFile());
      Map<String, String> environment = builder.environment();
      environment.keySet().retainAll(INHERITED);
      environment.putIfAbsent("LANG", "C.UTF-8");
      environment.put("HOME", directory.toString());
      environment.put("TMPDIR", directory.toString());
      script.variables().forEach(environment::putIfAbsent);
      return new ScriptProcess(builder.start(), directory);
    } catch (IOException e) {
      delete(directory);
      throw new SkepException(
          ErrorCode.USER_CODE_FAILED,
          "Cannot run " + command.getFirst() + ": " + e.getMessage(),
          e);
    }
  }

  /** Python follows a symbolic link to a script, and then does not find the modules beside it. */
  private static void link(Path file, Path link) throws IOException {
    Files.deleteIfExists(link);
    if (Files.isDirectory(file)) {
      Files.createSymbolicLink(link, file);
    } else {
      Files.createLink(link, file);
    }
  }

  private static Path program(String name, Path directory) throws IOException {
    Path local = directory.resolve(name);
    Optional<Path> found =
        isProgram(local)
            ? Optional.of(local)
            : name.contains("/") ? Optional.empty() : onPath(name);
    return found.orElseThrow(
        () -> new IOException("it is not a file of ADD FILE, nor a program on the server's PATH"));
  }

  private static Optional<Path> onPath(String name) {
    return Stream.of(
            Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator))
        .map(entry -> Path.of(entry, name).toAbsolutePath())
        .filter(ScriptProcess::isProgram)
        .findFirst();
  }

  private static boolean isProgram(Path path) {
    return Files.isRegularFile(path) && Files.isExecutable(path);
  }

  OutputStream stdin() {
    return process.getOutputStream();
  }

  InputStream stdout() {
    return process.getInputStream();
  }

  int awaitExit() throws InterruptedException {
    return process.waitFor();
  }

  /** The end of what the script has written to its standard error. */
  String stderr() throws InterruptedException {
    stderrReader.join(STDERR_WAIT);
    return stderr.strip();
  }

  private void readStderr() {
    try (Reader in = process.errorReader(UTF_8)) {
      char[] chunk = new char[STDERR_KEPT];
      StringBuilder tail = new StringBuilder();
      for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
        tail.append(chunk, 0, count);
        stderr = tail.delete(0, Math.max(0, tail.length() - STDERR_KEPT)).toString();
      }
    } catch (IOException _) {
      // The script has been ended.
    }
  }

  /** Ends the script and its descendants, without waiting. */
  void kill() {
    List<ProcessHandle> descendants =
        process.isAlive() ? process.descendants().toList() : List.of();
    // The handle's method, unlike the process's, does not wait to close streams that are in use.
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    if (SETSID.isPresent()) {
      try {
        new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + process.pid())
            .redirectInput(new File("/dev/null"))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
      } catch (IOException e) {
        LOG.warn("Cannot end the process group {}", process.pid(), e);
      }
    }
  }

  @Override
  public void close() {
    kill();
    process.onExit().join();
    delete(directory);
  }

  private static void delete(Path directory) {
    try {
      PathUtils.deleteDirectory(directory);
    } catch (IOException e) {
      LOG.warn("Cannot delete {} before its session ends", directory, e);
    }
  }
}
