package io.skep.warehouse.fs;

import static java.util.Objects.requireNonNullElse;

import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.warehouse.WarehouseSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends each call to the local disk or to Hadoop's client, by the location's scheme. */
final class RoutingFileService implements FileService {
  private final Settings settings;
  private final @Nullable String user;
  private final LocalFiles local = new LocalFiles();
  private final @Nullable LinkRule links;
  private @Nullable HadoopFiles hadoop;
  private volatile @Nullable Location workingDirectory;

  /** The user is whom Hadoop's file systems are used as; null is the server itself. */
  RoutingFileService(Settings settings, @Nullable String user) {
    this.settings = settings;
    this.user = user;
    links = settings.get(FileSettings.FOLLOW_LINKS) ? null : new LinkRule(ownDirectories());
  }

  @Override
  public FileService asUser(String other) {
    return new RoutingFileService(settings, other);
  }

  @Override
  public Location resolve(String path) {
    return LocationParser.parse(path, this::workingDirectory);
  }

  @Override
  public Optional<FileEntry> stat(Location location) throws IOException {
    return route(location).stat(location);
  }

  @Override
  public List<FileEntry> list(Location directory) throws IOException {
    List<FileEntry> entries = route(directory).list(directory);
    if (links != null && directory.isLocal()) {
      links.checkEntries(entries);
    }
    return entries;
  }

  @Override
  public SeekableByteChannel open(Location file) throws IOException {
    return route(file).open(file);
  }

  @Override
  public OutputStream create(Location file) throws IOException {
    return route(file).create(file);
  }

  @Override
  public void createDirectories(Location directory) throws IOException {
    route(directory).createDirectories(directory);
  }

  @Override
  public void move(Location source, Location target) throws IOException {
    if (!source.fileSystem().equals(target.fileSystem())) {
      throw new IOException(source + " and " + target + " are on different file systems");
    }
    route(target).move(checked(source), target);
  }

  @Override
  public void delete(Location location) throws IOException {
    route(location).delete(location);
  }

  @Override
  public void sync(Location location) throws IOException {
    route(location).sync(location);
  }

  @Override
  public String volume(Location location) throws IOException {
    return route(location).volume(location);
  }

  @Override
  public boolean movesAtomically(Location location) throws IOException {
    return route(location).movesAtomically(location);
  }

  @Override
  public void shell(List<String> arguments, OutputStream output) {
    hadoop()
        .identity()
        .run(() -> new HadoopShell(hadoop().configuration(), this).run(arguments, output));
  }

  @Override
  public synchronized void close() {
    if (hadoop != null) {
      hadoop.close();
    }
  }

  private FileOperations route(Location location) throws IOException {
    return checked(location).isLocal() ? local : hadoop();
  }

  private Location checked(Location location) throws IOException {
    if (links != null && location.isLocal()) {
      links.checkPath(location);
    }
    return location;
  }

  private List<Path> ownDirectories() {
    return Stream.concat(
            Stream.of(settings.get(CoreSettings.STATE_DIRECTORY)),
            WarehouseSettings.directory(settings, this).localPath().stream())
        .toList();
  }

  private synchronized HadoopFiles hadoop() {
    if (hadoop == null) {
      hadoop = new HadoopFiles(settings, siteFiles(), user);
    }
    return hadoop;
  }

  private List<Path> siteFiles() {
    return settings.get(FileSettings.HADOOP_CONFIGURATION).stream()
        .flatMap(directory -> Stream.of("core-site.xml", "hdfs-site.xml").map(directory::resolve))
        .filter(Files::isRegularFile)
        .toList();
  }

  /** As in Hadoop: the process's directory on the local disk, and the user's home elsewhere. */
  private Location workingDirectory() {
    Location known = workingDirectory;
    if (known == null) {
      Location here = Location.of(Path.of(""));
      Location root = LocationParser.parse(defaultFileSystem(), () -> here);
      known =
          root.isLocal()
              ? here
              : root.child("user").child(requireNonNullElse(user, System.getProperty("user.name")));
      workingDirectory = known;
    }
    return known;
  }

  private String defaultFileSystem() {
    boolean set = settings.find(FileSettings.DEFAULT_FILE_SYSTEM.key()).isPresent();
    return set || siteFiles().isEmpty()
        ? settings.get(FileSettings.DEFAULT_FILE_SYSTEM)
        : hadoop().defaultFileSystem();
  }
}
