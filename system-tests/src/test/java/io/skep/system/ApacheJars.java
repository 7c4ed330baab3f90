package io.skep.system;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Other projects' jars, kept off the tests' class path so that several versions can be used side by
 * side. Each set is the dependencies of {@code clients/NAME.pom.xml}, resolved by Maven.
 */
public final class ApacheJars {
  private static final Map<String, ClassLoader> LOADERS = new ConcurrentHashMap<>();

  private ApacheJars() {}

  /** The jars, joined as for {@code java -cp}. */
  public static synchronized String classPath(String name) {
    try (InputStream in = ApacheJars.class.getResourceAsStream("/clients/" + name + ".pom.xml")) {
      byte[] pom = requireNonNull(in, name).readAllBytes();
      Path directory = Files.createDirectories(Path.of("target", "clients").toAbsolutePath());
      Path resolved = directory.resolve(name + "-" + Integer.toHexString(Arrays.hashCode(pom)));
      if (!Files.exists(resolved)) {
        resolve(Files.write(directory.resolve(name + ".pom.xml"), pom), resolved);
      }
      return Files.readString(resolved).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A class loader that sees these jars and the JDK, and nothing of Skep. */
  public static ClassLoader loader(String name) {
    return LOADERS.computeIfAbsent(name, ApacheJars::newLoader);
  }

  /** Apache's driver: {@code hive-jdbc-2}, {@code hive-jdbc-3} or {@code hive-jdbc-4}. */
  public static Driver driver(String name) {
    try {
      return loader(name)
          .loadClass("org.apache.hive.jdbc.HiveDriver")
          .asSubclass(Driver.class)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(name + " holds no driver", e);
    }
  }

  /** Connects through the newest of Apache's drivers. */
  public static Connection connect(String url) throws SQLException {
    return connect("hive-jdbc-4", url, "tester", "");
  }

  public static Connection connect(String name, String url, String user, String password)
      throws SQLException {
    Properties login = new Properties();
    login.setProperty("user", user);
    login.setProperty("password", password);
    // Apache's driver looks classes up through the thread's loader.
    Thread thread = Thread.currentThread();
    ClassLoader original = thread.getContextClassLoader();
    thread.setContextClassLoader(loader(name));
    try {
      return driver(name).connect(url, login);
    } finally {
      thread.setContextClassLoader(original);
    }
  }

  private static ClassLoader newLoader(String name) {
    List<URL> jars = new ArrayList<>();
    try {
      for (String jar : classPath(name).split(File.pathSeparator)) {
        jars.add(Path.of(jar).toUri().toURL());
      }
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
    return new URLClassLoader(name, jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  private static void resolve(Path pom, Path output) {
    String mavenHome = System.getProperty("maven.home");
    String repository = System.getProperty("localRepository");
    List<String> command = new ArrayList<>();
    command.add(mavenHome == null ? "mvn" : mavenHome + "/bin/mvn");
    command.addAll(List.of("--batch-mode", "--quiet", "--file", pom.toString()));
    if (repository != null) {
      command.add("-Dmaven.repo.local=" + repository);
    }
    command.add("org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath");
    command.add("-Dmdep.outputFile=" + output);
    Programs.run(new ProcessBuilder(command), Duration.ofMinutes(10)).requireSuccess();
  }
}
