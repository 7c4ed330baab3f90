package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.plan.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What sampling and writing need to know of a table's buckets. */
final class Buckets {
  private Buckets() {}

  /**
   * Which of Hive's two hashes applies. Tables from before Hive 3 do not say, and use the first.
   */
  static int version(@Nullable Table table) {
    return table == null || "2".equals(table.properties().get("bucketing_version")) ? 2 : 1;
  }

  static List<Expression> keys(List<String> columns, List<Field> fields) {
    return columns.stream().map(column -> key(column, fields)).toList();
  }

  static Expression key(String column, List<Field> fields) {
    return fields.stream()
        .filter(field -> field.name().equalsIgnoreCase(column))
        .findFirst()
        .orElseThrow(
            () ->
                new SkepException(
                    ErrorCode.INVALID_COLUMN_REFERENCE,
                    "The table's buckets depend on '"
                        + column
                        + "', which is not one of its columns"))
        .symbol();
  }
}
