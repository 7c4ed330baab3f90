package io.skep.warehouse.fs;

import io.skep.core.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.util.List;

/** Reaches files wherever they are. Safe for use by many threads. */
public interface FileService extends FileOperations, AutoCloseable {
  /** The local disk, and whatever Hadoop's client reaches. Hadoop is loaded at its first use. */
  static FileService create(Settings settings) {
    return new RoutingFileService(settings, null);
  }

  /** Qualifies a user's or the metastore's path; one with no scheme is on {@code fs.defaultFS}. */
  Location resolve(String path);

  /** Copies a file's bytes to a new file, on any volume. */
  default void copy(Location source, Location target) throws IOException {
    try (InputStream in = Channels.newInputStream(open(source));
        OutputStream out = create(target)) {
      in.transferTo(out);
    }
  }

  /**
   * This service acting for a user, as Hadoop's {@code proxyuser} rules allow. The local disk is
   * still used as the process's owner. Closing either service leaves the other open.
   */
  FileService asUser(String user);

  /** Runs a command of Hadoop's shell, such as {@code -ls /data}, and writes what it prints. */
  void shell(List<String> arguments, OutputStream output);

  @Override
  void close();
}
