package io.skep.warehouse.fs;

import static java.util.Objects.requireNonNullElse;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Brings the many spellings of a path to the one that {@link Location} holds. */
final class LocationParser {
  private static final Pattern QUALIFIED =
      Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]*):(?://([^/]*))?(/.*)?", Pattern.DOTALL);

  private LocationParser() {}

  /** The working directory is asked for only by a path that is not complete without it. */
  static Location parse(String text, Supplier<Location> workingDirectory) {
    if (text.isEmpty() || text.indexOf('\0') >= 0) {
      throw invalid(text, "it is empty or holds a NUL character");
    }
    Matcher parts = QUALIFIED.matcher(text);
    if (!parts.matches()) {
      Location base = workingDirectory.get();
      return normalize(base.fileSystem(), text.startsWith("/") ? text : base.path() + "/" + text);
    }
    String scheme = parts.group(1).toLowerCase(Locale.ROOT);
    String authority = requireNonNullElse(parts.group(2), "");
    String path = requireNonNullElse(parts.group(3), "/");
    if (scheme.equals(Location.LOCAL_SCHEME)) {
      if (!authority.isEmpty() && !authority.equals("localhost")) {
        throw invalid(text, "a local path begins with file:/// or file:/, not with two slashes");
      }
      return normalize(scheme + ":", path);
    }
    if (!authority.isEmpty()) {
      return normalize(scheme + "://" + authority, path);
    }
    String defaultFileSystem = workingDirectory.get().fileSystem();
    return normalize(
        defaultFileSystem.startsWith(scheme + ":") ? defaultFileSystem : scheme + ":", path);
  }

  private static Location normalize(String fileSystem, String path) {
    List<String> names = new ArrayList<>();
    for (String name : path.split("/")) {
      if (name.equals("..")) {
        if (!names.isEmpty()) {
          names.removeLast();
        }
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return new Location(fileSystem + "/" + String.join("/", names));
  }

  private static SkepException invalid(String text, String reason) {
    return new SkepException(ErrorCode.INVALID_PATH, "Invalid path '" + text + "': " + reason);
  }
}
