package io.skep.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The scripts that run other products, which lie beside the project, and those products' drivers.
 */
public final class Peers {
  private static final Map<String, ClassLoader> LOADERS = new ConcurrentHashMap<>();

  private Peers() {}

  public static Path home() {
    return Path.of(System.getProperty("skep.home"));
  }

  /** Runs a script such as {@code hive start}, and returns the last line that it printed. */
  public static String run(String script, String argument) throws IOException {
    return run(script, argument, Map.of());
  }

  static String run(String script, String argument, Map<String, String> environment)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(home().resolveSibling("shared/peers/" + script).toString(), argument);
    builder.environment().putAll(environment);
    Process process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String last;
    try (BufferedReader output = process.inputReader()) {
      last = output.lines().reduce("", (_, line) -> line);
    }
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(script + " " + argument + " failed");
    }
    return last.replace("\033[0m", "");
  }

  /** Connects through Apache Hive's driver, or Trino's. */
  public static Connection connect(String url) throws SQLException {
    boolean trino = url.startsWith("jdbc:trino:");
    ClassLoader loader = library(trino ? "trino-jdbc.jar" : "hive-jdbc-standalone.jar");
    Properties login = new Properties();
    login.setProperty("user", "benchmark");
    Thread thread = Thread.currentThread();
    ClassLoader original = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return ServiceLoader.load(Driver.class, loader).findFirst().orElseThrow().connect(url, login);
    } finally {
      thread.setContextClassLoader(original);
    }
  }

  /** One of the jars that {@code benchmarks/run} has fetched. */
  static ClassLoader library(String jar) {
    return LOADERS.computeIfAbsent(jar, Peers::loader);
  }

  private static ClassLoader loader(String jar) {
    try {
      URL location = home().resolve("benchmarks/target/drivers").resolve(jar).toUri().toURL();
      return new URLClassLoader(new URL[] {location}, ClassLoader.getPlatformClassLoader());
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
