package io.skep.core.code;

import static java.util.stream.Collectors.joining;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads class paths. */
public final class ClassPaths {
  private ClassPaths() {}

  /** The entries that exist, where one that ends in {@code *} stands for a directory's jars. */
  public static List<Path> expand(String classPath) {
    List<Path> entries = new ArrayList<>();
    for (String entry : classPath.split(File.pathSeparator)) {
      Path path = Path.of(entry.replaceFirst("\\*$", "")).toAbsolutePath();
      if (entry.endsWith("*")) {
        entries.addAll(jarsIn(path));
      } else if (!entry.isEmpty() && Files.exists(path)) {
        entries.add(path);
      }
    }
    return entries;
  }

  /** A directory's jars, in order of name; none if there is no such directory. */
  public static List<Path> jarsIn(Path directory) {
    if (!Files.isDirectory(directory)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(directory)) {
      return entries.filter(entry -> entry.toString().endsWith(".jar")).sorted().toList();
    } catch (IOException e) {
      throw new SkepException(ErrorCode.IO_ERROR, "Cannot list " + directory + ": " + e, e);
    }
  }

  public static String join(List<Path> entries) {
    return entries.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }

  static URL[] urls(List<Path> entries) {
    URL[] urls = new URL[entries.size()];
    for (int i = 0; i < urls.length; i++) {
      try {
        urls[i] = entries.get(i).toUri().toURL();
      } catch (MalformedURLException e) {
        throw new UncheckedIOException(e);
      }
    }
    return urls;
  }
}
