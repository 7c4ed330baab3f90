package io.skep.server.ddl;

import io.skep.core.catalog.Table;
import io.skep.formats.StorageFormats;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The properties that decide what kind of table a table is. */
final class TableProperties {
  static final String TRANSACTIONAL = "transactional";
  private static final String TRANSACTIONAL_KIND = "transactional_properties";
  private static final String INSERT_ONLY = "insert_only";

  private TableProperties() {}

  /** The properties with those above under Hive's keys, in whatever letter case they were given. */
  static Map<String, String> canonical(Map<String, String> written) {
    Map<String, String> properties = new LinkedHashMap<>();
    written.forEach((key, value) -> properties.put(canonical(key), value));
    return properties;
  }

  static String canonical(String key) {
    return Stream.of(Definitions.EXTERNAL, TRANSACTIONAL, TRANSACTIONAL_KIND)
        .filter(key::equalsIgnoreCase)
        .findFirst()
        .orElse(key);
  }

  /** Gives a table the kind that its properties say, if it can have it. */
  static Table settle(Table table) {
    if (table.view() != null) {
      return table;
    }
    boolean external = flag(table, Definitions.EXTERNAL);
    Table settled = table.withKind(external ? Table.Kind.EXTERNAL_TABLE : Table.Kind.MANAGED_TABLE);
    if (!flag(table, TRANSACTIONAL)) {
      return settled;
    }
    if (external) {
      throw Definitions.refused(
          table.name() + " cannot be declared transactional because it's an external table");
    }
    String kind =
        table.properties().getOrDefault(TRANSACTIONAL_KIND, "default").toLowerCase(Locale.ROOT);
    if (!kind.equals("default") && !kind.equals(INSERT_ONLY)) {
      throw Definitions.refused(
          TRANSACTIONAL_KIND + " must be 'default' or 'insert_only', not '" + kind + "'");
    }
    if (!kind.equals(INSERT_ONLY) && !StorageFormats.isOrc(table.storage().format())) {
      throw Definitions.refused(
          "The transactional table %s must be stored as ORC, or have '%s'='%s'"
              .formatted(table.name(), TRANSACTIONAL_KIND, INSERT_ONLY));
    }
    return settled.withProperties(
        Definitions.merged(
            table.properties(), Map.of(TRANSACTIONAL, "true", TRANSACTIONAL_KIND, kind)));
  }

  /** Refuses a change after which a table's files would be read as something that they are not. */
  static void checkChange(Table before, Table after) {
    if (!before.isTransactional()) {
      return;
    }
    if (!after.isTransactional()) {
      throw Definitions.refused(
          "TBLPROPERTIES with 'transactional'='true' cannot be unset: " + before.name());
    }
    if (before.isInsertOnly() != after.isInsertOnly()) {
      throw Definitions.refused(
          TRANSACTIONAL_KIND + " cannot be changed once " + before.name() + " is transactional");
    }
  }

  /** Anything but true or false is refused: a slip in EXTERNAL would let DROP delete the files. */
  private static boolean flag(Table table, String key) {
    String value = table.properties().getOrDefault(key, "false");
    if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
      throw Definitions.refused(
          "The property '%s' must be 'true' or 'false', not '%s'".formatted(key, value));
    }
    return Boolean.parseBoolean(value);
  }
}
