package io.skep.formats.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.code.UserCode;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Setting;
import io.skep.core.settings.Settings;
import io.skep.core.type.Primitive;
import io.skep.formats.ReadSpec;
import io.skep.formats.WriteSpec;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/** A table's and its SerDe's properties as one set, and the session's settings behind them. */
public record FormatOptions(Table table, Storage storage, Settings settings, UserCode code) {
  public static FormatOptions of(ReadSpec spec) {
    return new FormatOptions(
        spec.table(), spec.storage(), spec.task().settings(), spec.task().code());
  }

  public static FormatOptions of(WriteSpec spec) {
    return new FormatOptions(
        spec.table(), spec.storage(), spec.task().settings(), spec.task().code());
  }

  /** The table's property or else, as in Hive, the SerDe's. */
  public Optional<String> find(String key) {
    String value = table.properties().get(key);
    return Optional.ofNullable(value != null ? value : storage.format().serdeProperties().get(key));
  }

  /** The property with the setting's name, or else the setting. */
  public <T> T get(Setting<T> setting) {
    return find(setting.key()).map(setting::parse).orElseGet(() -> settings.get(setting));
  }

  public boolean flag(String key, boolean defaultValue) {
    return find(key).map(Boolean::parseBoolean).orElse(defaultValue);
  }

  public int count(String key, int defaultValue) {
    String text = find(key).orElse(String.valueOf(defaultValue)).strip();
    if (!text.matches("\\d{1,9}")) {
      throw invalid(key, "it must be a whole number");
    }
    return Integer.parseInt(text);
  }

  public Charset charset() {
    String key = "serialization.encoding";
    try {
      return find(key).map(Charset::forName).orElse(UTF_8);
    } catch (IllegalArgumentException _) {
      throw invalid(key, "it is not the name of an encoding");
    }
  }

  public boolean strict() {
    return settings.get(CoreSettings.STRICT);
  }

  public ZoneId zone() {
    return settings.get(CoreSettings.TIME_ZONE);
  }

  public List<Column> columns() {
    return storage.columns();
  }

  public List<Column> columnsAsStrings() {
    return columns().stream()
        .map(column -> new Column(column.name(), Primitive.STRING, column.comment()))
        .toList();
  }

  public SkepException invalid(String key, String why) {
    return new SkepException(
        ErrorCode.INVALID_STATEMENT,
        "Invalid value '%s' for the property %s of table %s: %s"
            .formatted(find(key).orElse(""), key, table.name(), why));
  }
}
