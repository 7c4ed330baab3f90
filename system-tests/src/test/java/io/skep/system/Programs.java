package io.skep.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Runs other programs to their end. */
public final class Programs {
  /** How a program ended, and what it wrote. */
  public record Outcome(int exitCode, String out, String err) {
    public Outcome requireSuccess() {
      assertThat(exitCode).as("exit code, after%n%s%n%s", out, err).isZero();
      return this;
    }
  }

  private Programs() {}

  public static Outcome run(ProcessBuilder program, Duration limit) {
    try {
      Path out = Files.createTempFile("skep-test", ".out");
      Path err = Files.createTempFile("skep-test", ".err");
      Process process = program.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      try {
        process.getOutputStream().close();
        boolean ended = process.waitFor(limit);
        String output = new String(Files.readAllBytes(out), UTF_8);
        String errors = new String(Files.readAllBytes(err), UTF_8);
        assertThat(ended).as("ended in time, after%n%s%n%s", output, errors).isTrue();
        return new Outcome(process.exitValue(), output, errors);
      } finally {
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  /** The {@code java} that runs the tests. */
  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Whether something takes connections on this loopback port. */
  public static boolean isListening(int port) {
    try (Socket _ = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  /** Skips the calling test if its script needs Python and there is none. */
  public static void assumePythonFor(String script) {
    if (script.contains("python3") || script.contains(".py")) {
      Outcome found =
          run(new ProcessBuilder("sh", "-c", "command -v python3"), Duration.ofMinutes(1));
      assumeTrue(found.exitCode() == 0, "python3 is not installed");
    }
  }

  /** A loopback port that was free a moment ago. */
  public static int freePort() {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
