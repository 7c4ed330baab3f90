package io.skep.warehouse.fs;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The local disk. */
final class LocalFiles implements FileOperations {
  private static final String DEVICE = "unix:dev";

  @Override
  public Optional<FileEntry> stat(Location location) throws IOException {
    try {
      BasicFileAttributes file = Files.readAttributes(path(location), BasicFileAttributes.class);
      long size = file.isDirectory() ? 0 : file.size();
      return Optional.of(
          new FileEntry(location, file.isDirectory(), size, file.lastModifiedTime().toInstant()));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  @Override
  public List<FileEntry> list(Location directory) throws IOException {
    List<FileEntry> entries = new ArrayList<>();
    try (DirectoryStream<Path> children = Files.newDirectoryStream(path(directory))) {
      for (Path child : children) {
        stat(directory.child(child.getFileName().toString())).ifPresent(entries::add);
      }
    } catch (NoSuchFileException | NotDirectoryException e) {
      return stat(directory).filter(entry -> !entry.directory()).stream().toList();
    } catch (DirectoryIteratorException e) {
      throw new IOException(e);
    }
    entries.sort(Comparator.comparing(entry -> entry.location().text()));
    return entries;
  }

  @Override
  public SeekableByteChannel open(Location file) throws IOException {
    return FileChannel.open(path(file));
  }

  @Override
  public OutputStream create(Location file) throws IOException {
    createDirectories(file.parent().orElse(file));
    return Files.newOutputStream(path(file), StandardOpenOption.CREATE_NEW);
  }

  @Override
  public void createDirectories(Location directory) throws IOException {
    Path path = path(directory);
    if (!Files.isDirectory(path)) {
      Files.createDirectories(path);
    }
  }

  @Override
  public void move(Location source, Location target) throws IOException {
    // An atomic move would replace the target without a word.
    if (Files.exists(path(target), LinkOption.NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(target.path());
    }
    Files.move(path(source), path(target), StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void delete(Location location) throws IOException {
    Files.walkFileTree(path(location), new Deleter());
  }

  @Override
  public void sync(Location location) throws IOException {
    try (FileChannel channel = FileChannel.open(path(location))) {
      channel.force(true);
    }
  }

  @Override
  public String volume(Location location) throws IOException {
    Location existing = location;
    while (!Files.exists(path(existing))) {
      existing = existing.parent().orElseThrow();
    }
    // A container may mount one device in two places, and no file can be renamed between them.
    Path top = path(existing).toRealPath();
    Object device = Files.getAttribute(top, DEVICE);
    for (Path above = top.getParent();
        above != null && Files.getAttribute(above, DEVICE).equals(device);
        above = above.getParent()) {
      top = above;
    }
    return top.toString();
  }

  @Override
  public boolean movesAtomically(Location location) {
    return true;
  }

  private static Path path(Location location) throws IOException {
    try {
      return Path.of(location.path());
    } catch (InvalidPathException e) {
      throw new IOException("the name cannot be encoded; run Skep in a UTF-8 locale", e);
    }
  }

  /** Deletes a tree, without following links, while others may be deleting it too. */
  private static final class Deleter extends SimpleFileVisitor<Path> {
    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
      Files.deleteIfExists(file);
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
      if (failure instanceof NoSuchFileException) {
        return FileVisitResult.CONTINUE;
      }
      throw failure;
    }

    @Override
    public FileVisitResult postVisitDirectory(Path directory, @Nullable IOException failure)
        throws IOException {
      if (failure != null) {
        throw failure;
      }
      Files.deleteIfExists(directory);
      return FileVisitResult.CONTINUE;
    }
  }
}
