package io.skep.core.settings;

import io.skep.core.settings.Setting.Scope;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;

/** The settings that several modules read. */
public final class CoreSettings {
  public static final Setting<Boolean> STRICT =
      Setting.flag(
          "skep.strict",
          true,
          Scope.SESSION,
          "Refuse Hive's silent mistakes, such as overflow and files that do not fit their table.");

  public static final Setting<Path> STATE_DIRECTORY =
      new Setting<>(
          "skep.state.dir",
          "",
          Scope.SERVER,
          "Where Skep keeps its state. Unset, it is $SKEP_STATE_DIR, or else ~/.skep.",
          CoreSettings::stateDirectory);

  public static final Setting<ZoneId> TIME_ZONE =
      new Setting<>(
          "hive.local.time.zone",
          "LOCAL",
          Scope.SESSION,
          "The session's time zone. LOCAL is the server's.",
          CoreSettings::timeZone);

  public static final Setting<String> DEFAULT_PARTITION_NAME =
      Setting.text(
          "hive.exec.default.partition.name",
          "__HIVE_DEFAULT_PARTITION__",
          Scope.SESSION,
          "The partition value that stands for NULL and the empty string.");

  private CoreSettings() {}

  private static Path stateDirectory(String text) {
    String named = text.isEmpty() ? System.getenv("SKEP_STATE_DIR") : text;
    return named == null || named.isEmpty()
        ? Path.of(System.getProperty("user.home"), ".skep")
        : Path.of(named).toAbsolutePath().normalize();
  }

  private static ZoneId timeZone(String text) {
    if (text.isBlank() || text.strip().equalsIgnoreCase("LOCAL")) {
      return ZoneId.systemDefault();
    }
    try {
      return ZoneId.of(text.strip(), ZoneId.SHORT_IDS);
    } catch (DateTimeException e) {
      throw new IllegalArgumentException("unknown time zone", e);
    }
  }
}
