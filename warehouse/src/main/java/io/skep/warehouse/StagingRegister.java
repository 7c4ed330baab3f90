package io.skep.warehouse;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Notes each staging directory in a local file that its process keeps locked. The operating system
 * frees the lock when the process dies, which is how an abandoned directory is told from a slow
 * writer's.
 */
final class StagingRegister {
  private static final Logger LOG = LoggerFactory.getLogger(StagingRegister.class);

  /** Closing any channel to a file frees the process's lock on it, so these are never opened. */
  private static final Set<String> HELD_BY_THIS_PROCESS = ConcurrentHashMap.newKeySet();

  private final FileService files;
  private final Path notes;

  StagingRegister(FileService files, Path notes) {
    this.files = files;
    this.notes = notes;
  }

  Staging open(Location destination) {
    String id = UUID.randomUUID().toString();
    try {
      Location directory = nearestDirectory(destination).child(Staging.PREFIX + id);
      FileChannel note = writeNote(id, directory);
      return new Staging(directory, () -> release(id, directory, note));
    } catch (IOException e) {
      throw FileErrors.cannot("stage files for", destination, e);
    }
  }

  void deleteAbandoned() {
    Location all = Location.of(notes);
    for (FileEntry entry : FileErrors.call("list", all, () -> files.list(all))) {
      String id = entry.location().name();
      if (HELD_BY_THIS_PROCESS.add(id)) {
        try {
          deleteIfAbandoned(id);
        } catch (NoSuchFileException _) {
          // Its writer has just finished.
        } catch (IOException e) {
          LOG.warn("Cannot delete the abandoned staging directory {}", id, e);
        } finally {
          HELD_BY_THIS_PROCESS.remove(id);
        }
      }
    }
  }

  /** Staging must not make the destination: a write that fails would leave it behind. */
  private Location nearestDirectory(Location destination) throws IOException {
    Location directory = destination;
    while (directory.parent().isPresent()
        && files.stat(directory).filter(FileEntry::directory).isEmpty()) {
      directory = directory.parent().orElseThrow();
    }
    return directory;
  }

  private FileChannel writeNote(String id, Location directory) throws IOException {
    Files.createDirectories(notes);
    HELD_BY_THIS_PROCESS.add(id);
    FileChannel note =
        FileChannel.open(
            notes.resolve(id), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    try {
      note.lock();
      note.write(UTF_8.encode(directory.text()));
      return note;
    } catch (IOException e) {
      release(id, directory, note);
      throw e;
    }
  }

  private void release(String id, Location directory, FileChannel note) {
    try (note) {
      files.delete(directory);
      Files.deleteIfExists(notes.resolve(id));
    } catch (IOException e) {
      LOG.warn("Cannot delete {} now; it will be tried again", directory, e);
    } finally {
      HELD_BY_THIS_PROCESS.remove(id);
    }
  }

  private void deleteIfAbandoned(String id) throws IOException {
    Path path = notes.resolve(id);
    try (FileChannel note = FileChannel.open(path, StandardOpenOption.WRITE)) {
      if (note.tryLock() != null) {
        Location directory = new Location(Files.readString(path));
        if (directory.name().equals(Staging.PREFIX + id)) {
          files.delete(directory);
        }
        Files.delete(path);
      }
    }
  }
}
