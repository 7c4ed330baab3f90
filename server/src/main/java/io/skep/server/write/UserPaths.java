package io.skep.server.write;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The paths that statements name. */
public final class UserPaths {
  private static final Pattern HAS_SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:/");

  private UserPaths() {}

  /** A LOCAL path is on the server's own disk, whatever the default file system is. */
  public static Location resolve(String path, boolean local, FileService files) {
    if (!local || path.isEmpty()) {
      return files.resolve(path);
    }
    String base = path.startsWith("/") ? "file:/." : Location.of(Path.of("")).text() + "/";
    Location location = files.resolve(HAS_SCHEME.matcher(path).lookingAt() ? path : base + path);
    if (!location.isLocal()) {
      throw new SkepException(
          ErrorCode.INVALID_PATH,
          "Invalid path '" + path + "': a LOCAL path must be on the server's own disk");
    }
    return location;
  }
}
