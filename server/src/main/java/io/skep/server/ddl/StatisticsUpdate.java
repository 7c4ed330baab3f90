package io.skep.server.ddl;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Table;
import io.skep.core.text.Values;
import io.skep.hiveql.syntax.AlterTable;
import io.skep.hiveql.syntax.PartitionSpec;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.Change;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** ALTER TABLE … UPDATE STATISTICS, which stores figures that the user gives. */
final class StatisticsUpdate {
  private static final List<String> TABLE_KEYS = List.of("numRows", "rawDataSize");
  private static final List<String> COLUMN_KEYS =
      List.of(
          "lowValue",
          "highValue",
          "numNulls",
          "numDVs",
          "avgColLen",
          "maxColLen",
          "numTrues",
          "numFalses");

  private final Map<String, String> figures = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private StatisticsUpdate(Map<String, String> written, List<String> keys) {
    figures.putAll(written);
    for (String key : written.keySet()) {
      if (keys.stream().noneMatch(key::equalsIgnoreCase)) {
        throw Definitions.invalid(
            "Unknown statistic '" + key + "'. The statistics here are " + String.join(", ", keys));
      }
    }
  }

  static void plan(
      AlterTable.UpdateStatistics update,
      Table table,
      PartitionSpec spec,
      StatementContext context,
      Change change) {
    Partition partition = spec.isEmpty() ? null : PartitionSpecs.one(table, spec, context);
    if (update.column() != null) {
      if (table.isPartitioned() && partition == null) {
        throw Definitions.invalid(
            "A partitioned table's column statistics are set for one PARTITION at a time");
      }
      List<Column> columns = table.storage().columns();
      Column column = columns.get(Definitions.position(update.column().name(), columns));
      List<String> values = partition == null ? List.of() : partition.values();
      ColumnStatistics old =
          change.catalog().columnStatistics(table.name(), values).stream()
              .filter(known -> known.column().equals(column.name()))
              .findFirst()
              .orElse(
                  new ColumnStatistics(
                      column.name(), column.type(), null, null, 0, null, null, null, null, null));
      change.apply(
          new CatalogChange.SetColumnStatistics(
              table.name(),
              values,
              List.of(new StatisticsUpdate(update.values(), COLUMN_KEYS).over(old))));
      return;
    }
    StatisticsUpdate totals = new StatisticsUpdate(update.values(), TABLE_KEYS);
    if (partition == null) {
      change.alterTable(table, table.withProperties(totals.over(table.properties())));
    } else {
      change.apply(
          new CatalogChange.AlterPartitions(
              table.name(),
              List.of(partition.withProperties(totals.over(partition.properties())))));
    }
  }

  private Map<String, String> over(Map<String, String> properties) {
    Map<String, String> changed = new LinkedHashMap<>(properties);
    for (String key : TABLE_KEYS) {
      number(key, Long::valueOf).ifPresent(value -> changed.put(key, value.toString()));
    }
    return changed;
  }

  private ColumnStatistics over(ColumnStatistics old) {
    return new ColumnStatistics(
        old.column(),
        old.type(),
        bound("lowValue", old).orElse(old.min()),
        bound("highValue", old).orElse(old.max()),
        number("numNulls", Long::valueOf).orElse(old.nulls()),
        number("numDVs", Long::valueOf).orElse(old.distinct()),
        number("avgColLen", Double::valueOf).orElse(old.averageLength()),
        number("maxColLen", Long::valueOf).orElse(old.maxLength()),
        number("numTrues", Long::valueOf).orElse(old.trues()),
        number("numFalses", Long::valueOf).orElse(old.falses()));
  }

  private Optional<String> bound(String key, ColumnStatistics old) {
    Optional<String> text = Optional.ofNullable(figures.get(key));
    if (text.isPresent()
        && (old.type().isComplex()
            || Values.parse(old.type(), text.get(), ZoneOffset.UTC) == null)) {
      throw Definitions.invalid(
          "The statistic %s must be a value of type %s, not '%s'"
              .formatted(key, old.type(), text.get()));
    }
    return text;
  }

  private <T> Optional<T> number(String key, Function<String, T> parser) {
    try {
      return Optional.ofNullable(figures.get(key)).map(parser);
    } catch (NumberFormatException _) {
      throw Definitions.invalid(
          "The statistic %s must be a number, not '%s'".formatted(key, figures.get(key)));
    }
  }
}
