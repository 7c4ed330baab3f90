package io.skep.engine.duckdb.capi;

import static java.util.Objects.requireNonNull;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarEntry;
import org.jspecify.annotations.Nullable;

/** Loads the library that DuckDB's jar holds. It is unpacked once, not on each start. */
public final class NativeLibrary {
  private static volatile @Nullable SymbolLookup symbols;

  private NativeLibrary() {}

  /** Loads the library from the first of these directories that has it or can take it. */
  public static synchronized void load(List<Path> directories) {
    IOException failure = null;
    for (Path directory : directories) {
      try {
        if (symbols == null) {
          symbols = SymbolLookup.libraryLookup(unpack(directory), Arena.global());
        }
        return;
      } catch (IOException e) {
        failure = e;
      }
    }
    throw new SkepException(
        ErrorCode.IO_ERROR,
        "Cannot unpack the engine's library into any of " + directories + ": " + failure,
        failure);
  }

  static MemorySegment find(String function) {
    return requireNonNull(symbols, "the library is not loaded").findOrThrow(function);
  }

  private static Path unpack(Path directory) throws IOException {
    JarURLConnection resource = (JarURLConnection) resource().openConnection();
    JarEntry entry = resource.getJarEntry();
    String name = System.mapLibraryName("duckdb-" + Long.toHexString(entry.getCrc()));
    Path library = directory.resolve(name);
    if (Files.isRegularFile(library) && Files.size(library) == entry.getSize()) {
      return library;
    }
    Path partial = Files.createTempFile(Files.createDirectories(directory), name, ".partial");
    try (InputStream bytes = resource.getInputStream()) {
      Files.copy(bytes, partial, StandardCopyOption.REPLACE_EXISTING);
      return Files.move(partial, library, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static URL resource() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).split(" ")[0];
    String processor = System.getProperty("os.arch");
    String platform =
        (system.equals("mac") ? "macos" : system)
            + "_"
            + processor.replace("aarch64", "arm64").replace("x86_64", "amd64");
    URL url = NativeLibrary.class.getResource("/libduckdb_java.so_" + platform);
    if (url == null) {
      throw new SkepException(
          ErrorCode.NOT_SUPPORTED,
          "The engine has no library for "
              + platform
              + ". It runs on Linux (amd64, arm64), macOS (arm64) and Windows (amd64)");
    }
    return url;
  }
}
