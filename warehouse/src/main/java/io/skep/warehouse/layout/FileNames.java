package io.skep.warehouse.layout;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hive's names for data files, such as {@code 000003_0} and {@code 000003_0_copy_1.gz}. */
public final class FileNames {
  private static final Pattern BUCKET = Pattern.compile("(?:bucket_(\\d{1,9})|(\\d{1,9})_\\d+).*");

  /** Hands out names in one directory, each only once. */
  public static final class Unique {
    private final Set<String> taken;
    private final Map<String, Integer> copies = new HashMap<>();

    public Unique(Collection<String> existing) {
      taken = new HashSet<>(existing);
    }

    /** The name itself if it is free, and otherwise that of its first free copy. */
    public synchronized String take(String name) {
      String free = name;
      while (!taken.add(free)) {
        free = copy(name, copies.merge(name, 1, Integer::sum));
      }
      return free;
    }

    public synchronized void release(String name) {
      taken.remove(name);
    }
  }

  private FileNames() {}

  /** The name of a bucket's file, or of a writer's where the table has no buckets. */
  public static String numbered(int number, String extension) {
    return String.format(Locale.ROOT, "%06d_0%s", number, extension);
  }

  private static String copy(String name, int copy) {
    int dot = name.lastIndexOf('.');
    int end = dot > 0 ? dot : name.length();
    return name.substring(0, end) + "_copy_" + copy + name.substring(end);
  }

  /** The bucket that a file of this name holds, if the name tells. */
  public static OptionalInt bucket(String name) {
    Matcher parts = BUCKET.matcher(name);
    if (!parts.matches()) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(Integer.parseInt(parts.group(parts.group(1) != null ? 1 : 2)));
  }
}
