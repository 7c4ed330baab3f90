package io.skep.core.code;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.IOException;
import java.io.Serializable;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fixed list of users' jars, and their class loader, which is made on first use. Plans hold this
 * and no class, so once it is closed nothing keeps the classes alive. Safe for use by many threads.
 */
public final class UserCode implements Serializable, AutoCloseable {
  public static final UserCode NONE = new UserCode(List.of());

  /** What stack traces call the class loader. */
  public static final String LOADER_NAME = "user-jars";

  private static final long serialVersionUID = 1;

  /** Empties the caches in which Hive and Hadoop keep the classes that they have seen. */
  public interface Caches {
    void clear();
  }

  private final String[] classPath;
  private transient @Nullable URLClassLoader loader;
  private transient @Nullable Map<String, List<Runnable>> cleanUps;
  private transient boolean closed;

  public UserCode(List<Path> classPath) {
    this.classPath = classPath.stream().map(Path::toString).toArray(String[]::new);
  }

  /** The jars and directories, on the server's disk. */
  public List<Path> classPath() {
    return Stream.of(classPath).map(Path::of).toList();
  }

  public ClassLoader loader() {
    return open();
  }

  /** Whether a class is in these jars, and not only in Hive's own. */
  public boolean has(String className) {
    return classPath.length > 0
        && open().findResource(className.replace('.', '/') + ".class") != null;
  }

  /** Has an action run when a statement ends, or at the latest when this is closed. */
  public synchronized void atEndOf(String queryId, Runnable cleanUp) {
    if (cleanUps == null) {
      cleanUps = new HashMap<>();
    }
    cleanUps.computeIfAbsent(queryId, _ -> new ArrayList<>()).add(cleanUp);
  }

  /** Runs all of a statement's actions, and then throws the first failure. */
  public void end(String queryId) {
    List<Runnable> actions;
    synchronized (this) {
      actions = cleanUps == null ? null : cleanUps.remove(queryId);
    }
    List<SkepException> failures = new ArrayList<>();
    for (Runnable action : Objects.requireNonNullElse(actions, List.<Runnable>of())) {
      try {
        action.run();
      } catch (SkepException e) {
        failures.add(e);
      }
    }
    if (!failures.isEmpty()) {
      throw failures.getFirst();
    }
  }

  private synchronized URLClassLoader open() {
    if (closed) {
      throw new SkepException(ErrorCode.CANCELED, "The session has been closed");
    }
    if (loader == null) {
      loader = new URLClassLoader(LOADER_NAME, ClassPaths.urls(classPath()), HiveLibrary.loader());
    }
    return loader;
  }

  @Override
  public void close() throws IOException {
    List<String> statements;
    synchronized (this) {
      statements = cleanUps == null ? List.of() : List.copyOf(cleanUps.keySet());
    }
    try {
      statements.forEach(this::end);
    } finally {
      closeLoader();
    }
  }

  private synchronized void closeLoader() throws IOException {
    URLClassLoader open = loader;
    closed = true;
    loader = null;
    if (open != null) {
      open.close();
      HiveLibrary.service(Caches.class).clear();
    }
  }
}
