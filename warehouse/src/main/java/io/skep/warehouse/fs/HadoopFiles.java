package io.skep.warehouse.fs;

import io.skep.core.settings.Settings;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.SeekableByteChannel;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** HDFS, S3 and whatever else Hadoop's client reaches. */
final class HadoopFiles implements FileOperations, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(HadoopFiles.class);
  private static final Set<String> ATOMIC_SCHEMES = Set.of("hdfs", "webhdfs", "swebhdfs", "viewfs");
  private static final String S3A = "org.apache.hadoop.fs.s3a.S3AFileSystem";

  private final Configuration configuration = new Configuration();
  private final HadoopIdentity identity;
  private final Map<String, FileSystem> fileSystems = new ConcurrentHashMap<>();

  HadoopFiles(Settings settings, List<java.nio.file.Path> siteFiles, @Nullable String user) {
    // S3A's default reader and its auditing need a further library, which Skep does not ship.
    configuration.setBoolean("fs.s3a.audit.enabled", false);
    configuration.set("fs.s3a.input.stream.type", "classic");
    siteFiles.forEach(file -> configuration.addResource(new Path(file.toUri())));
    configuration.setIfUnset("fs.s3.impl", S3A);
    settings.values().forEach(configuration::set);
    identity = new HadoopIdentity(configuration, user);
  }

  HadoopIdentity identity() {
    return identity;
  }

  Configuration configuration() {
    return configuration;
  }

  String defaultFileSystem() {
    return FileSystem.getDefaultUri(configuration).toString();
  }

  @Override
  public Optional<FileEntry> stat(Location location) throws IOException {
    try {
      return Optional.of(entry(location, fileSystem(location).getFileStatus(path(location))));
    } catch (FileNotFoundException e) {
      return Optional.empty();
    }
  }

  @Override
  public List<FileEntry> list(Location directory) throws IOException {
    FileStatus[] statuses;
    try {
      statuses = fileSystem(directory).listStatus(path(directory));
    } catch (FileNotFoundException e) {
      return List.of();
    }
    List<FileEntry> entries = new ArrayList<>();
    for (FileStatus status : statuses) {
      boolean itself = status.getPath().toUri().getPath().equals(directory.path());
      entries.add(entry(itself ? directory : directory.child(status.getPath().getName()), status));
    }
    entries.sort(Comparator.comparing(entry -> entry.location().text()));
    return entries;
  }

  @Override
  public SeekableByteChannel open(Location file) throws IOException {
    FileSystem fileSystem = fileSystem(file);
    long size = fileSystem.getFileStatus(path(file)).getLen();
    return new HadoopChannel(fileSystem.open(path(file)), size);
  }

  @Override
  public OutputStream create(Location file) throws IOException {
    return fileSystem(file).create(path(file), false);
  }

  @Override
  public void createDirectories(Location directory) throws IOException {
    if (!fileSystem(directory).mkdirs(path(directory))) {
      throw new IOException("the file system refused to create " + directory);
    }
  }

  @Override
  public void move(Location source, Location target) throws IOException {
    FileSystem fileSystem = fileSystem(source);
    // Hadoop would move the source into a directory that has the target's name.
    if (fileSystem.exists(path(target))) {
      throw new java.nio.file.FileAlreadyExistsException(target.text());
    }
    if (!fileSystem.rename(path(source), path(target))) {
      throw new IOException("the file system refused to rename " + source + " to " + target);
    }
  }

  @Override
  public void delete(Location location) throws IOException {
    FileSystem fileSystem = fileSystem(location);
    if (!fileSystem.delete(path(location), true) && fileSystem.exists(path(location))) {
      throw new IOException("the file system refused to delete " + location);
    }
  }

  @Override
  public void sync(Location location) {
    // A closed file is already replicated.
  }

  @Override
  public String volume(Location location) {
    return location.fileSystem();
  }

  @Override
  public boolean movesAtomically(Location location) {
    return ATOMIC_SCHEMES.contains(path(location).toUri().getScheme());
  }

  @Override
  public void close() {
    fileSystems.forEach(
        (name, fileSystem) -> {
          try {
            fileSystem.close();
          } catch (IOException e) {
            LOG.warn("Cannot close the file system {}", name, e);
          }
        });
  }

  private FileSystem fileSystem(Location location) throws IOException {
    try {
      return fileSystems.computeIfAbsent(location.fileSystem(), this::connect);
    } catch (UncheckedIOException e) {
      throw new IOException(e.getCause());
    } catch (IllegalArgumentException e) {
      // This is how Hadoop reports an unknown host.
      throw new IOException(e);
    }
  }

  private FileSystem connect(String name) {
    return identity.connect(new Path(name + "/").toUri());
  }

  private static Path path(Location location) {
    return new Path(location.text());
  }

  private static FileEntry entry(Location location, FileStatus status) {
    return new FileEntry(
        location,
        status.isDirectory(),
        status.getLen(),
        Instant.ofEpochMilli(status.getModificationTime()));
  }
}
