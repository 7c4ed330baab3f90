package io.skep.warehouse.layout;

import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hive's names for data files, such as {@code 000003_0} and {@code 000003_0_copy_1.gz}. */
public final class FileNames {
  private static final Pattern BUCKET = Pattern.compile("(?:bucket_(\\d{1,9})|(\\d{1,9})_\\d+).*");

  private FileNames() {}

  /** The name of a bucket's file, or of a writer's where the table has no buckets. */
  public static String numbered(int number, String extension) {
    return String.format(Locale.ROOT, "%06d_0%s", number, extension);
  }

  /** What a file is called when its own name, and those of the earlier copies, are taken. */
  public static String copy(String name, int copy) {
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
