package io.skep.warehouse.fs;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Optional;

/** What Skep needs of a file system. Safe for use by many threads. */
public interface FileOperations {
  Optional<FileEntry> stat(Location location) throws IOException;

  /** What a directory holds, sorted by name; nothing if it does not exist. A file lists itself. */
  List<FileEntry> list(Location directory) throws IOException;

  /** Opens a file for reading. */
  SeekableByteChannel open(Location file) throws IOException;

  /** Creates a new file, and the directories above it. The stream is not buffered. */
  OutputStream create(Location file) throws IOException;

  void createDirectories(Location directory) throws IOException;

  /** Renames a file or directory within one volume. The target must not exist; its parent must. */
  void move(Location source, Location target) throws IOException;

  /** Deletes a file, or a directory with all that it holds. It need not exist. */
  void delete(Location location) throws IOException;

  /** Makes a closed file's bytes, or a directory's entries, outlast a power failure. */
  void sync(Location location) throws IOException;

  /** Names the disk, cluster or bucket that a location is on, or would be on if it existed. */
  String volume(Location location) throws IOException;

  /** False for an object store, where a move copies and then deletes, one file at a time. */
  boolean movesAtomically(Location location) throws IOException;
}
