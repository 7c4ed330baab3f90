package io.skep.formats;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The example files of the Apache ORC and Parquet projects, which lie beside this one. */
final class PublicFiles {
  private PublicFiles() {}

  static List<Path> list(String format) throws IOException {
    Path folder = Path.of(System.getProperty("skep.shared"), "formats", format).normalize();
    assumeTrue(Files.isDirectory(folder), folder + " is missing");
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith("." + format)).sorted().toList();
    }
  }
}
