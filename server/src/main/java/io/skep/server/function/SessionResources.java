package io.skep.server.function;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.StoredFunction.Resource;
import io.skep.core.catalog.StoredFunction.ResourceKind;
import io.skep.core.code.ClassPaths;
import io.skep.core.code.ScriptFiles;
import io.skep.core.code.UserCode;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.server.Services;
import io.skep.server.session.Session;
import io.skep.warehouse.Staging;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One session's jars, files and archives, and the class loaders that it has needed. */
public final class SessionResources implements AutoCloseable {
  private final Settings settings;
  private final List<Path> auxiliaryJars = new ArrayList<>();
  private final Set<Resource> added = new LinkedHashSet<>();
  private final Map<Resource, LocalCopy> copies = new ConcurrentHashMap<>();

  /** A loader outlives its place on the class path, as a running statement may be using it. */
  private final Map<List<Path>, UserCode> loaders = new HashMap<>();

  private @Nullable Staging scratch;
  private boolean closed;

  private SessionResources(Settings settings) {
    this.settings = settings;
    for (String entry : settings.get(ResourceSettings.AUXILIARY_JARS)) {
      Path path = Path.of(entry.replaceFirst("^file:", ""));
      auxiliaryJars.addAll(Files.isDirectory(path) ? ClassPaths.jarsIn(path) : List.of(path));
    }
  }

  public static SessionResources of(Session session) {
    return session.state(
        SessionResources.class, () -> new SessionResources(session.serverSettings()));
  }

  /** Adds a resource, in the place of any other of its name, which is an older version. */
  void add(Resource resource, Services services) {
    copy(resource, services);
    synchronized (this) {
      added.removeIf(
          other ->
              other.kind() == resource.kind()
                  && !other.equals(resource)
                  && name(other).equals(name(resource)));
      added.add(resource);
    }
  }

  /** Removes the resources of a kind that have these locations or names, or with none, all. */
  synchronized void remove(ResourceKind kind, List<String> locations) {
    added.removeIf(
        resource ->
            resource.kind() == kind
                && (locations.isEmpty()
                    || locations.contains(resource.location())
                    || locations.contains(name(resource))));
  }

  synchronized List<Resource> added() {
    return List.copyOf(added);
  }

  /** The session's jars. Its files are on the class path too, for a class to read. */
  public UserCode code() {
    return code(List.of());
  }

  /** A function's own resources, before the session's. */
  UserCode code(List<Resource> own, Services services) {
    own.forEach(resource -> copy(resource, services));
    return code(own);
  }

  private synchronized UserCode code(List<Resource> own) {
    checkOpen();
    Set<Path> classPath = new LinkedHashSet<>();
    for (Resource resource : Stream.concat(own.stream(), added.stream()).toList()) {
      Path path = requireNonNull(copies.get(resource)).path();
      classPath.add(resource.kind() == ResourceKind.JAR ? path : requireNonNull(path.getParent()));
    }
    classPath.addAll(auxiliaryJars);
    return loaders.computeIfAbsent(List.copyOf(classPath), UserCode::new);
  }

  /**
   * Copies of all resources, for a script. One that has been edited since it was added is copied
   * anew.
   */
  public ScriptFiles forScript(Services services) {
    List<Path> paths = new ArrayList<>();
    for (Resource resource : added()) {
      boolean refresh =
          resource.kind() != ResourceKind.JAR && stat(resource, services.files()).isPresent();
      paths.add((refresh ? copy(resource, services) : requireNonNull(copies.get(resource))).path());
    }
    return ScriptFiles.of(paths, requireNonNull(newScratchPath(services).getParent()));
  }

  /** An unused path, on the disk of the copies, that goes with the session. */
  private synchronized Path newScratchPath(Services services) {
    checkOpen();
    if (scratch == null) {
      scratch = services.warehouse().stage(Location.of(settings.get(CoreSettings.STATE_DIRECTORY)));
    }
    return scratch.newFile("").localPath().orElseThrow();
  }

  /** Closes the instances of users' classes that a statement has made. */
  public void end(String queryId) {
    List<UserCode> all;
    synchronized (this) {
      all = List.copyOf(loaders.values());
    }
    all.forEach(code -> code.end(queryId));
  }

  private LocalCopy copy(Resource resource, Services services) {
    FileEntry source =
        stat(resource, services.files())
            .orElseThrow(
                () ->
                    new SkepException(
                        ErrorCode.FILE_COMMAND_FAILED, resource.location() + " does not exist"));
    LocalCopy known = copies.get(resource);
    if (known != null && known.source().equals(source)) {
      return known;
    }
    LocalCopy copy =
        LocalCopy.make(
            source, resource.kind(), name(resource), newScratchPath(services), services.files());
    copies.put(resource, copy);
    return copy;
  }

  private static Optional<FileEntry> stat(Resource resource, FileService files) {
    String path = resource.location().substring(0, aliasStart(resource));
    Location location = path.startsWith("/") ? Location.of(Path.of(path)) : files.resolve(path);
    return FileErrors.call("read", location, () -> files.stat(location));
  }

  /** A resource's name: what follows a {@code #}, or else the end of its path. */
  private static String name(Resource resource) {
    String location = resource.location();
    String name =
        location.substring(Math.max(location.lastIndexOf('/'), location.lastIndexOf('#')) + 1);
    if (name.isEmpty() || name.equals(".") || name.equals("..")) {
      throw new SkepException(ErrorCode.INVALID_PATH, "The resource " + location + " has no name");
    }
    return name;
  }

  private static int aliasStart(Resource resource) {
    int hash = resource.location().lastIndexOf('#');
    return hash > resource.location().lastIndexOf('/') ? hash : resource.location().length();
  }

  private void checkOpen() {
    if (closed) {
      throw new SkepException(ErrorCode.CANCELED, "The session has been closed");
    }
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    try (Staging _ = scratch) {
      for (UserCode code : loaders.values()) {
        code.close();
      }
    }
  }
}
