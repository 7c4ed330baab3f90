package io.skep.system.udfs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Builds jars as users do: against Hive's classes, with nothing of Skep's in them. */
final class UserJars {
  static final Path EXAMPLES =
      Path.of(System.getProperty("skep.home"), "examples").toAbsolutePath().normalize();

  private UserJars() {}

  static Path examples(Path directory) throws IOException {
    try (Stream<Path> sources = Files.list(EXAMPLES.resolve("udfs/src/main/java/com/example"))) {
      return build(sources.toList(), directory);
    }
  }

  /** The jar of Fixtures.java, in which the function Version gives this text. */
  static Path fixtures(String version, Path directory) throws IOException {
    try (InputStream in = UserJars.class.getResourceAsStream("/udfs/fixtures/Fixtures.java")) {
      String source = new String(in.readAllBytes(), UTF_8).replace("@VERSION@", version);
      return build(
          List.of(
              Files.writeString(
                  Files.createDirectories(directory).resolve("Fixtures.java"), source)),
          directory);
    }
  }

  private static Path build(List<Path> sources, Path directory) {
    String classes = directory.resolve("classes").toString();
    List<String> classPath = new ArrayList<>();
    for (String entry : System.getProperty("skep.hive-udf.classpath").split(File.pathSeparator)) {
      classPath.add(entry.replace("*", "hive-exec.jar"));
    }
    classPath.add(System.getProperty("java.class.path"));
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none", "-d", classes, "-cp", String.join(File.pathSeparator, classPath)));
    sources.forEach(source -> arguments.add(source.toString()));
    run("javac", arguments);
    Path jar = directory.resolve("functions.jar");
    run("jar", List.of("--create", "--file", jar.toString(), "-C", classes, "."));
    return jar;
  }

  private static void run(String tool, List<String> arguments) {
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output);
    int code =
        ToolProvider.findFirst(tool)
            .orElseThrow()
            .run(writer, writer, arguments.toArray(String[]::new));
    assertThat(code).as(output::toString).isZero();
  }
}
