package io.skep.warehouse.layout;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.warehouse.fs.Location;
import java.time.Instant;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Hive's names for partitions, such as {@code day=2024-01-31/city=S%2FF}, which are also paths. */
public final class PartitionNames {
  private static final String RESERVED = "\"#%'*/:=?\\{[]^\u007f";
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private PartitionNames() {}

  /** The name for these values. Fewer values than columns give the leading part of a name. */
  public static String of(List<Column> columns, List<String> values) {
    StringJoiner name = new StringJoiner("/");
    for (int i = 0; i < values.size(); i++) {
      name.add(
          escape(columns.get(i).name().toLowerCase(Locale.ROOT)) + "=" + escape(values.get(i)));
    }
    return name.toString();
  }

  /** The keys, in lower case, and the values of a name, in order; nothing if it is not a name. */
  public static Optional<Map<String, String>> parse(String name) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String part : name.split("/")) {
      int equals = part.indexOf('=');
      if (equals <= 0 || equals == part.length() - 1) {
        return Optional.empty();
      }
      values.put(
          unescape(part.substring(0, equals)).toLowerCase(Locale.ROOT),
          unescape(part.substring(equals + 1)));
    }
    return Optional.of(values);
  }

  /** Where a partition goes unless it is given a location. */
  public static Location defaultLocation(Table table, List<String> values) {
    return new Location(table.storage().location()).child(of(table.partitionColumns(), values));
  }

  /** A partition that is new today, with its table's storage and the default location. */
  public static Partition newPartition(Table table, List<String> values) {
    Storage storage = table.storage().withLocation(defaultLocation(table, values).text());
    return new Partition(values, storage, Map.of(), Instant.now());
  }

  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      if (character < ' ' || RESERVED.indexOf(character) >= 0) {
        escaped.append('%').append(HEX.toHexDigits((byte) character));
      } else {
        escaped.append(character);
      }
    }
    return escaped.toString();
  }

  /** A percent sign that two hexadecimal digits do not follow stands for itself. */
  public static String unescape(String text) {
    StringBuilder plain = new StringBuilder(text.length());
    int i = 0;
    while (i < text.length()) {
      if (text.charAt(i) == '%'
          && i + 2 < text.length()
          && HexFormat.isHexDigit(text.charAt(i + 1))
          && HexFormat.isHexDigit(text.charAt(i + 2))) {
        plain.append((char) HexFormat.fromHexDigits(text, i + 1, i + 3));
        i += 3;
      } else {
        plain.append(text.charAt(i++));
      }
    }
    return plain.toString();
  }
}
