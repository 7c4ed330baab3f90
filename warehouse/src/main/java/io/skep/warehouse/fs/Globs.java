package io.skep.warehouse.fs;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Finds files by a path whose names may hold {@code *}, {@code ?}, {@code [ab]} or {@code {a,b}}.
 */
public final class Globs {
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

  private Globs() {}

  /** The matches, in order of name. A name that exists just as it is written stands for itself. */
  public static List<FileEntry> find(FileService files, Location pattern) {
    Optional<FileEntry> literal = FileErrors.call("reach", pattern, () -> files.stat(pattern));
    if (literal.isPresent() || !WILDCARD.matcher(pattern.path()).find()) {
      return literal.stream().toList();
    }
    PathMatcher matcher = matcher(pattern);
    List<FileEntry> matches = new ArrayList<>();
    for (FileEntry parent : find(files, pattern.parent().orElseThrow())) {
      if (parent.directory()) {
        FileErrors.call("list", parent.location(), () -> files.list(parent.location())).stream()
            .filter(entry -> matcher.matches(Path.of(entry.location().name())))
            .forEach(matches::add);
      }
    }
    return matches;
  }

  private static PathMatcher matcher(Location pattern) {
    try {
      return FileSystems.getDefault().getPathMatcher("glob:" + pattern.name().replace("[^", "[!"));
    } catch (PatternSyntaxException e) {
      throw new SkepException(
          ErrorCode.INVALID_PATH, "Invalid path '" + pattern + "': " + e.getDescription(), e);
    }
  }
}
