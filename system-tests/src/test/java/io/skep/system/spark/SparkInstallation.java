package io.skep.system.spark;

import io.skep.system.ApacheJars;
import io.skep.system.Programs;
import io.skep.system.SkepProcess;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** An installation of Spark, laid out from Maven's jars, and a standalone cluster made from it. */
final class SparkInstallation implements AutoCloseable {
  private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  private final Path home;
  private final List<SkepProcess> daemons = new ArrayList<>();
  private String master = "local[2]";

  SparkInstallation(Path home) throws IOException {
    this.home = home;
    Path jars = Files.createDirectories(home.resolve("jars"));
    for (String jar : ApacheJars.classPath("spark").split(File.pathSeparator)) {
      Files.copy(Path.of(jar), jars.resolve(Path.of(jar).getFileName()));
    }
    // Spark's launcher looks for its jars here only in what is marked as a release.
    Files.createFile(home.resolve("RELEASE"));
  }

  /** Starts a master and two workers of one core each, on loopback, and returns the workers. */
  List<SkepProcess> startCluster() {
    master = "spark://127.0.0.1:" + Programs.freePort();
    daemon("master.Master", "--port", master.substring(master.lastIndexOf(':') + 1))
        .await(Pattern.compile("elected leader"));
    List<SkepProcess> workers = new ArrayList<>();
    for (String name : List.of("first", "second")) {
      workers.add(
          daemon(
              "worker.Worker",
              "--cores",
              "1",
              "--memory",
              "1g",
              "--work-dir",
              home.resolve(name).toString(),
              master));
    }
    workers.forEach(worker -> worker.await(Pattern.compile("Successfully registered")));
    return workers;
  }

  /** The settings of a server whose sessions use this Spark. */
  Map<String, String> settings() {
    return Map.of(
        "hive.execution.engine",
        "spark",
        "skep.spark.home",
        home.toString(),
        "spark.master",
        master,
        "spark.driver.host",
        "127.0.0.1",
        "spark.sql.shuffle.partitions",
        "4",
        "spark.driver.extraJavaOptions",
        QUICK_JVM,
        "spark.executor.extraJavaOptions",
        QUICK_JVM);
  }

  /** Ends a worker and its executors at once, as the loss of its machine would. */
  static void kill(SkepProcess daemon) {
    List<ProcessHandle> executors = daemon.process().descendants().toList();
    daemon.kill();
    executors.forEach(ProcessHandle::destroyForcibly);
  }

  @Override
  public void close() {
    daemons.forEach(SparkInstallation::kill);
  }

  private SkepProcess daemon(String main, String... arguments) {
    List<String> command = new ArrayList<>(List.of(Programs.java()));
    command.addAll(List.of(QUICK_JVM.split(" ")));
    command.addAll(
        List.of(
            "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
            "--add-opens=java.base/java.nio=ALL-UNNAMED"));
    command.addAll(
        List.of(
            "-Dspark.master.rest.enabled=false",
            "-cp",
            home + "/jars/*",
            "org.apache.spark.deploy." + main));
    command.addAll(List.of("--host", "127.0.0.1", "--webui-port", "0"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder
        .environment()
        .putAll(
            Map.of(
                "SPARK_HOME",
                home.toString(),
                "SPARK_SCALA_VERSION",
                "2.13",
                "SPARK_LOCAL_IP",
                "127.0.0.1",
                "JAVA_HOME",
                System.getProperty("java.home")));
    daemons.add(SkepProcess.start(builder));
    return daemons.getLast();
  }
}
