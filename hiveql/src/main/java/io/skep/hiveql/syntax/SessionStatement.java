package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;

/** Statements that read or change a session's own state. */
public sealed interface SessionStatement extends Statement {
  record Use(SourcePosition position, Identifier database) implements SessionStatement {}

  /** SET alone, or SET -v for {@code all}. */
  record ListSettings(SourcePosition position, boolean all) implements SessionStatement {}

  /** {@code SET key}. A key keeps any prefix, such as {@code hivevar:}. */
  record GetSetting(SourcePosition position, String key) implements SessionStatement {}

  /** {@code SET key=value}. The value is the rest of the text, trimmed, with any quotes. */
  record SetSetting(SourcePosition position, String key, String value)
      implements SessionStatement {}

  /** RESET. With no keys it resets all; {@code -d} asks for the defaults and not the server's. */
  record Reset(SourcePosition position, List<String> keys, boolean toDefaults)
      implements SessionStatement {}

  /** SET TIME ZONE. The zone may be {@code LOCAL}. */
  record SetTimeZone(SourcePosition position, String zone) implements SessionStatement {}

  /** SHOW CONF. */
  record DescribeSetting(SourcePosition position, String key) implements SessionStatement {}
}
