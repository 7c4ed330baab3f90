package io.skep.benchmarks;

import io.skep.core.settings.Settings;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary directory, which closing deletes. */
public record Scratch(Path path) implements AutoCloseable {
  public static Scratch create() throws IOException {
    return new Scratch(Files.createTempDirectory("skep-benchmark"));
  }

  @Override
  public void close() throws IOException {
    try (FileService files = FileService.create(Settings.DEFAULTS)) {
      files.delete(Location.of(path));
    }
  }
}
