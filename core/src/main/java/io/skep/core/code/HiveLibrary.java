package io.skep.core.code;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The module {@code hive-udf} with Hive's own classes, which users' jars link against. It has a
 * class loader of its own, made on first use, so that no other code sees Hive or pays for it.
 */
public final class HiveLibrary {
  /** A list of paths, in which one that ends in {@code *} stands for the jars of its directory. */
  private static final String CLASS_PATH = "skep.hive-udf.classpath";

  private static @Nullable ClassLoader loader;

  private HiveLibrary() {}

  /** The module's implementation of an interface. */
  public static <T> T service(Class<T> service) {
    return ServiceLoader.load(service, loader())
        .findFirst()
        .orElseThrow(
            () ->
                new SkepException(
                    ErrorCode.NOT_SUPPORTED,
                    "Java classes cannot be run: the module hive-udf is not on "
                        + CLASS_PATH
                        + ", which bin/skep sets"));
  }

  static synchronized ClassLoader loader() {
    if (loader == null) {
      List<Path> entries = new ArrayList<>();
      for (String entry : System.getProperty(CLASS_PATH, "").split(File.pathSeparator)) {
        if (entry.endsWith("*")) {
          entries.addAll(jarsIn(Path.of(entry.substring(0, entry.length() - 1))));
        } else if (!entry.isEmpty()) {
          entries.add(Path.of(entry));
        }
      }
      loader = new URLClassLoader("hive-udf", urls(entries), new SharedClasses());
    }
    return loader;
  }

  /** A directory's jars, in order of name; none if there is no such directory. */
  public static List<Path> jarsIn(Path directory) {
    if (!Files.isDirectory(directory)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(directory)) {
      return entries.filter(entry -> entry.toString().endsWith(".jar")).sorted().toList();
    } catch (IOException e) {
      throw new SkepException(ErrorCode.IO_ERROR, "Cannot list " + directory + ": " + e, e);
    }
  }

  static URL[] urls(List<Path> entries) {
    URL[] urls = new URL[entries.size()];
    for (int i = 0; i < urls.length; i++) {
      try {
        urls[i] = entries.get(i).toUri().toURL();
      } catch (MalformedURLException e) {
        throw new UncheckedIOException(e);
      }
    }
    return urls;
  }

  /** The JDK, Skep, Hadoop and logging. The server's other libraries would clash with users'. */
  private static final class SharedClasses extends ClassLoader {
    private static final List<String> SHARED =
        List.of("io.skep.", "org.apache.hadoop.", "org.slf4j.");
    private static final List<String> OWN = List.of("io.skep.udf.", "org.apache.hadoop.hive.");
    private static final ClassLoader SERVER = HiveLibrary.class.getClassLoader();

    SharedClasses() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (SHARED.stream().noneMatch(name::startsWith) || OWN.stream().anyMatch(name::startsWith)) {
        throw new ClassNotFoundException(name);
      }
      return SERVER.loadClass(name);
    }

    @Override
    protected @Nullable URL findResource(String name) {
      return isHadoops(name) ? SERVER.getResource(name) : null;
    }

    @Override
    protected Enumeration<URL> findResources(String name) throws IOException {
      return isHadoops(name) ? SERVER.getResources(name) : Collections.emptyEnumeration();
    }

    private static boolean isHadoops(String resource) {
      return resource.endsWith("-default.xml")
          || resource.startsWith("META-INF/services/org.apache.hadoop.");
    }
  }
}
