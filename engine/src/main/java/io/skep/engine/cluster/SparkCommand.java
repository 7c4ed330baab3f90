package io.skep.engine.cluster;

import io.skep.core.code.ClassPaths;
import io.skep.core.code.HiveLibrary;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds the command that starts the driver, as {@code spark-submit} would. */
final class SparkCommand {
  private static final String MODULE_CLASS_PATH = "skep.engine-spark.classpath";
  private static final String DRIVER_CLASS = "io.skep.engine.spark.SparkDriver";

  /** Libraries that must come from Spark, and large ones that only the server uses. */
  private static final Pattern NOT_SHIPPED =
      Pattern.compile(
          "(hadoop-(?!aws)|.*slf4j|.*log4j|commons-logging|netty|jakarta|javax"
              + "|duckdb|sqlite|mysql|jline|micrometer|prometheus).*");

  private final Settings settings;
  private final Path home;
  private final Path work;

  /** The work directory takes the files that the command refers to. */
  SparkCommand(Settings settings, Path work) {
    String named = settings.get(ClusterSettings.SPARK_HOME);
    this.settings = settings;
    this.home = Path.of(named.isEmpty() ? System.getenv().getOrDefault("SPARK_HOME", "") : named);
    this.work = work;
  }

  ProcessBuilder build(Path socket) throws IOException {
    Path launcher = launcherJar();
    List<String> classPath = new ArrayList<>(List.of(home.resolve("conf").toString()));
    classPath.add(home.resolve("jars") + File.separator + "*");
    Stream.of("HADOOP_CONF_DIR", "YARN_CONF_DIR")
        .map(System::getenv)
        .filter(Objects::nonNull)
        .forEach(classPath::add);
    List<String> jars = shippedJars();

    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(moduleOptions(launcher));
    command.add("-Xmx" + settings.find("spark.driver.memory").orElse("2g"));
    // One logging set-up, whichever class loader logs.
    command.add(
        "-Dlog4j2.contextSelector=org.apache.logging.log4j.core.selector.BasicContextSelector");
    command.add("-Duser.timezone=" + ZoneId.systemDefault().getId());
    command.add("-D" + HiveLibrary.CLASS_PATH + "=" + ClassPaths.join(HiveLibrary.classPath()));
    settings
        .find("spark.driver.extraJavaOptions")
        .ifPresent(options -> command.addAll(List.of(options.strip().split("\\s+"))));
    command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath)));
    command.addAll(List.of("org.apache.spark.deploy.SparkSubmit", "--class", DRIVER_CLASS));
    command.addAll(
        List.of(
            "--name",
            "Skep",
            "--properties-file",
            properties().toString(),
            "--load-spark-defaults"));
    command.addAll(List.of("--jars", String.join(",", jars.subList(1, jars.size()))));
    command.addAll(List.of(jars.getFirst(), socket.toString()));

    ProcessBuilder builder = new ProcessBuilder(command).directory(work.toFile());
    builder.environment().put("SPARK_HOME", home.toAbsolutePath().toString());
    return builder;
  }

  private Path launcherJar() {
    return ClassPaths.jarsIn(home.resolve("jars")).stream()
        .filter(jar -> jar.getFileName().toString().startsWith("spark-launcher"))
        .findFirst()
        .orElseThrow(
            () ->
                new SkepException(
                    ErrorCode.NOT_SUPPORTED,
                    "Spark is not installed on the server. Unpack Apache Spark 4.2 or later there"
                        + " and start the server with SPARK_HOME or skep.spark.home naming it, or"
                        + " set hive.execution.engine=local"));
  }

  /** Each version of Spark says which of the JDK's internals it needs opened. */
  private static List<String> moduleOptions(Path launcher) throws IOException {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {launcher.toUri().toURL()}, null)) {
      Class<?> options = loader.loadClass("org.apache.spark.launcher.JavaModuleOptions");
      return List.of(options.getMethod("defaultModuleOptions").invoke(null).toString().split(" "));
    } catch (ReflectiveOperationException e) {
      throw new IOException(launcher + " is not from Spark 4", e);
    }
  }

  /** Settings go in a file, as a command line would show their secrets to other users. */
  private Path properties() throws IOException {
    Properties spark = new Properties();

    settings
        .values()
        .forEach(
            (key, value) -> {
              if (key.startsWith("spark.")) {
                spark.put(key, value);
              }
            });
    // Skep's readers and writers keep their own versions of the libraries that Spark also has.
    spark.put("spark.driver.userClassPathFirst", "true");

    spark.put("spark.submit.deployMode", "client");
    Path file = work.resolve("spark.properties");
    try (Writer writer = Files.newBufferedWriter(file)) {
      spark.store(writer, null);
    }
    return file;
  }

  /** The engine's own jar, and then the others that the driver and the executors need. */
  private List<String> shippedJars() throws IOException {
    List<Path> own = ClassPaths.expand(System.getProperty(MODULE_CLASS_PATH, ""));
    own.removeIf(
        entry ->
            !Files.isDirectory(entry)
                && !entry.getFileName().toString().startsWith("skep-engine-spark"));
    if (own.isEmpty()) {
      throw new SkepException(ErrorCode.NOT_SUPPORTED, "This build of Skep lacks its Spark engine");
    }
    Set<Path> entries = new LinkedHashSet<>(own);
    entries.addAll(ClassPaths.expand(System.getProperty("java.class.path")));
    List<String> jars = new ArrayList<>();
    for (Path entry : entries) {
      if (Files.isDirectory(entry)) {
        jars.add(
            pack(entry, work.resolve("skep-classes-" + jars.size() + ".jar")).toUri().toString());
      } else if (!NOT_SHIPPED.matcher(entry.getFileName().toString()).matches()) {
        jars.add(entry.toUri().toString());
      }
    }
    return jars;
  }

  /** Spark ships only jars, and a build that has not been packaged has folders of classes. */
  private static Path pack(Path classes, Path jar) throws IOException {
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        out.putNextEntry(new JarEntry(classes.relativize(file).toString().replace('\\', '/')));
        Files.copy(file, out);
      }
    }
    return jar;
  }
}
