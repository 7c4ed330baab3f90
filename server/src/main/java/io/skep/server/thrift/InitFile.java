package io.skep.server.thrift;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.hiveql.parse.Script;
import io.skep.server.settings.HiveSite;
import io.skep.server.settings.SessionSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The administrator's {@code .hiverc}: statements that every session starts with. */
final class InitFile {
  private static final String NAME = ".hiverc";

  private InitFile() {}

  /** Runs the file, if there is one. It is read each time, so a change needs no restart. */
  static void run(Settings settings, Consumer<String> execute) {
    String named = settings.get(SessionSettings.INIT_FILE);
    Path place = named.isEmpty() ? HiveSite.directory(settings) : Path.of(named);
    Path file = Files.isDirectory(place) ? place.resolve(NAME) : place;
    if (!Files.exists(file)) {
      return;
    }
    try {
      Script.split(Files.readString(file))
          .all()
          .forEach(statement -> execute.accept(statement.text()));
    } catch (IOException e) {
      throw new SkepException(
          ErrorCode.INVALID_CALL, "Cannot read %s as UTF-8 text: %s".formatted(file, e), e);
    } catch (SkepException e) {
      throw new SkepException(
          ErrorCode.INVALID_CALL,
          "A statement of %s failed: %s".formatted(file, e.getMessage()),
          e);
    }
  }
}
