package io.skep.server.settings;

import io.skep.core.settings.Setting;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds every module's settings: the public constants of Skep's classes named *Settings. */
final class Declarations {
  private static final String ROOT = "io/skep";
  private static final Pattern HOLDER = Pattern.compile(ROOT + "/[\\w/]+/\\w+Settings\\.class");

  private Declarations() {}

  static SortedMap<String, Setting<?>> find() {
    ClassLoader loader = Declarations.class.getClassLoader();
    SortedMap<String, Setting<?>> settings = new TreeMap<>();
    try {
      for (URL root : Collections.list(loader.getResources(ROOT))) {
        for (String file : filesBelow(root)) {
          if (HOLDER.matcher(file).matches()) {
            String name = file.substring(0, file.lastIndexOf('.')).replace('/', '.');
            addConstants(Class.forName(name, false, loader), settings);
          }
        }
      }
    } catch (IOException | URISyntaxException | ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot read the declarations of settings", e);
    }
    return Collections.unmodifiableSortedMap(settings);
  }

  private static List<String> filesBelow(URL root) throws IOException, URISyntaxException {
    if (root.openConnection() instanceof JarURLConnection jar) {
      return jar.getJarFile().stream().map(JarEntry::getName).toList();
    }
    Path directory = Path.of(root.toURI());
    try (Stream<Path> files = Files.walk(directory)) {
      return files.map(file -> ROOT + "/" + directory.relativize(file)).toList();
    }
  }

  private static void addConstants(Class<?> holder, Map<String, Setting<?>> settings)
      throws IllegalAccessException {
    for (Field field : holder.getFields()) {
      if (field.getType() == Setting.class
          && Modifier.isStatic(field.getModifiers())
          && field.trySetAccessible()) {
        Setting<?> setting = (Setting<?>) field.get(null);
        settings.put(setting.key(), setting);
      }
    }
  }
}
