package io.skep.metastore.hive;

import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.warehouse.layout.PartitionNames;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names as Hive's clients send them. From Hive 3 on, a database's may be {@code @catalog#name}. */
public final class HiveNames {
  /** The one catalog that there is. */
  public static final String CATALOG = "hive";

  private HiveNames() {}

  public static String database(@Nullable String name) {
    return Fields.required(withoutCatalog(name), "The database's name").toLowerCase(Locale.ROOT);
  }

  public static TableName table(@Nullable String database, @Nullable String table) {
    return new TableName(database(database), Fields.required(table, "The table's name"));
  }

  /** A database's name or a pattern for one; null where the client gave none. */
  public static @Nullable String withoutCatalog(@Nullable String name) {
    int end = name == null || !name.startsWith("@") ? -1 : name.indexOf('#');
    if (name == null || end < 0) {
      return name;
    }
    checkCatalog(name.substring(1, end));
    String rest = name.substring(end + 1);
    return rest.equals("!") ? "" : Fields.orAbsent(rest);
  }

  public static void checkCatalog(@Nullable String catalog) {
    if (catalog != null && !catalog.isEmpty() && !catalog.equalsIgnoreCase(CATALOG)) {
      throw new SkepException(
          ErrorCode.DATABASE_NOT_FOUND,
          "There is no catalog " + catalog + ": Skep has the one catalog " + CATALOG);
    }
  }

  /** The keys and values in a partition's name. */
  public static Map<String, String> partitionSpec(@Nullable String name) {
    return PartitionNames.parse(Fields.text(name))
        .orElseThrow(() -> Fields.invalid("Partition name is invalid. " + name));
  }

  /** The values in the name of one of this table's partitions. */
  public static List<String> partitionValues(Table table, @Nullable String name) {
    Map<String, String> spec = partitionSpec(name);
    return table.partitionColumns().stream()
        .map(
            column ->
                Fields.required(
                    spec.get(column.name()),
                    "In the partition name " + name + ", the key " + column.name()))
        .toList();
  }
}
