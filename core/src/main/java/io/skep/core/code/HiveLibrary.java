package io.skep.core.code;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * The module {@code hive-udf} with Hive's own classes, which users' jars link against. It has a
 * class loader of its own, made on first use, so that no other code sees Hive or pays for it.
 */
public final class HiveLibrary {
  /** A list of paths, in which one that ends in {@code *} stands for the jars of its directory. */
  public static final String CLASS_PATH = "skep.hive-udf.classpath";

  private static final String PACKAGE = "io.skep.udf.";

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

  /** The module's jars, and Hive's. */
  public static List<Path> classPath() {
    return ClassPaths.expand(System.getProperty(CLASS_PATH, ""));
  }

  /** Takes the module from these jars, unless it has been loaded already. */
  public static synchronized ClassLoader loadFrom(List<Path> classPath) {
    if (loader == null) {
      loader = new URLClassLoader("hive-udf", ClassPaths.urls(classPath), new SharedClasses());
    }
    return loader;
  }

  public static boolean owns(String className) {
    return className.startsWith(PACKAGE);
  }

  /** Reads serialized objects, among which may be the module's, as in a plan that calls a UDF. */
  public static ObjectInputStream objectInput(InputStream in) throws IOException {
    return new ObjectInputStream(in) {
      @Override
      protected Class<?> resolveClass(ObjectStreamClass type)
          throws IOException, ClassNotFoundException {
        return owns(type.getName()) ? loader().loadClass(type.getName()) : super.resolveClass(type);
      }
    };
  }

  static synchronized ClassLoader loader() {
    return loader != null ? loader : loadFrom(classPath());
  }

  /** The JDK, Skep, Hadoop and logging. The server's other libraries would clash with users'. */
  private static final class SharedClasses extends ClassLoader {
    private static final List<String> SHARED =
        List.of("io.skep.", "org.apache.hadoop.", "org.slf4j.");
    private static final List<String> OWN = List.of(PACKAGE, "org.apache.hadoop.hive.");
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
