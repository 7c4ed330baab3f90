package io.skep.warehouse.fs;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Setting.Scope;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The settings of file systems. Every other key of the server reaches Hadoop's client too. */
public final class FileSettings {
  public static final Setting<String> DEFAULT_FILE_SYSTEM =
      Setting.text(
          "fs.defaultFS",
          "file:///",
          Scope.SERVER,
          "The file system of a path that has no scheme. It may also be set in core-site.xml.");

  public static final Setting<List<Path>> HADOOP_CONFIGURATION =
      new Setting<>(
          "skep.hadoop.conf.dir",
          "",
          Scope.SERVER,
          "The directory of core-site.xml and hdfs-site.xml. Unset, it is $HADOOP_CONF_DIR and"
              + " $HIVE_CONF_DIR.",
          FileSettings::configurationDirectories);

  public static final Setting<Boolean> FOLLOW_LINKS =
      Setting.flag(
          "skep.files.follow.links",
          true,
          Scope.SERVER,
          "Whether symbolic links on the local disk are followed. Once access is controlled they are not, unless this is set.");

  private FileSettings() {}

  private static List<Path> configurationDirectories(String text) {
    if (!text.isEmpty()) {
      return List.of(Path.of(text));
    }
    return Stream.of("HADOOP_CONF_DIR", "HIVE_CONF_DIR")
        .flatMap(variable -> Stream.ofNullable(System.getenv(variable)))
        .map(Path::of)
        .toList();
  }
}
