package io.skep.warehouse.fs;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Optional;

/** Reaches files wherever they are. Safe for use by many threads. */
public interface FileService {
  /** Qualifies a user's or the metastore's path; one with no scheme is on {@code fs.defaultFS}. */
  Location resolve(String path);

  Optional<FileEntry> stat(Location location) throws IOException;

  /** What a directory holds, sorted by name; nothing if it does not exist. */
  List<FileEntry> list(Location directory) throws IOException;

  /** Opens a file for reading. */
  SeekableByteChannel open(Location file) throws IOException;

  /** Creates a new file, and the directories above it. */
  OutputStream create(Location file) throws IOException;

  void createDirectories(Location directory) throws IOException;

  /** Renames a file or directory. The target must not exist. */
  void move(Location source, Location target) throws IOException;

  /** Deletes a file, or a directory with all that it holds. It need not exist. */
  void delete(Location location) throws IOException;
}
