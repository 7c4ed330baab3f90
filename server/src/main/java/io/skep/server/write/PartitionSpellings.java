package io.skep.server.write;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.text.Values;
import io.skep.core.type.Primitive;
import io.skep.warehouse.layout.PartitionNames;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A changed row names its partition by value, and is deleted from the partition that spells that
 * value in the usual way. Another engine may have stored another spelling, such as {@code 01}.
 */
final class PartitionSpellings {
  private PartitionSpellings() {}

  /** Throws unless each of these partitions is the only one with its values. */
  static void requireUsual(
      Table table, Set<List<String>> partitions, Catalog catalog, ZoneId zone) {
    if (partitions.isEmpty()
        || table.partitionColumns().stream()
            .allMatch(column -> column.type() == Primitive.STRING)) {
      return;
    }
    Map<List<Optional<Object>>, List<String>> usual = new HashMap<>();
    partitions.forEach(values -> usual.put(typed(table, values, zone), values));
    for (List<String> stored : catalog.partitionValues(table.name(), PartitionFilter.ALL)) {
      List<String> spelling = usual.getOrDefault(typed(table, stored, zone), stored);
      if (!spelling.equals(stored)) {
        throw new SkepException(
            ErrorCode.INVALID_OPERATION,
            "Rows of partition %s of %s cannot be changed until it is renamed to %s"
                .formatted(
                    PartitionNames.of(table.partitionColumns(), stored),
                    table.name(),
                    PartitionNames.of(table.partitionColumns(), spelling)));
      }
    }
  }

  private static List<Optional<Object>> typed(Table table, List<String> values, ZoneId zone) {
    return IntStream.range(0, values.size())
        .mapToObj(
            i ->
                Optional.ofNullable(
                    Values.parse(table.partitionColumns().get(i).type(), values.get(i), zone)))
        .toList();
  }
}
