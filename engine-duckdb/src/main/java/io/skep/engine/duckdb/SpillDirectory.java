package io.skep.engine.duckdb;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Where the engine spills. DuckDB makes the directory when it needs it, and removes it. */
final class SpillDirectory {
  private static final Logger LOG = LoggerFactory.getLogger(SpillDirectory.class);
  private static final Pattern NAME = Pattern.compile("engine-(\\d{1,18})-.*");

  private SpillDirectory() {}

  /** A directory that no other engine uses. What killed processes left is removed. */
  static Path choose(Path stateDirectory) {
    Path parent = stateDirectory.resolve("tmp");
    try (Stream<Path> entries = Files.list(Files.createDirectories(parent))) {
      for (Path entry : entries.filter(SpillDirectory::isAbandoned).toList()) {
        delete(entry);
      }
    } catch (IOException e) {
      LOG.warn("Cannot clear old spill files from {}", parent, e);
    }
    long process = ProcessHandle.current().pid();
    return parent.resolve("engine-" + process + "-" + Long.toHexString(System.nanoTime()));
  }

  private static boolean isAbandoned(Path entry) {
    Matcher name = NAME.matcher(entry.getFileName().toString());
    return name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty();
  }

  private static void delete(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.toList()) {
        Files.deleteIfExists(file);
      }
    }
    Files.deleteIfExists(directory);
  }
}
