package io.skep.server.show;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.hiveql.syntax.Describe;
import io.skep.server.command.Command;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** DESCRIBE of one column or of a part of it, with its statistics if FORMATTED. */
final class ColumnDescription {
  private static final String NO_COMMENT = "from deserializer";

  private ColumnDescription() {}

  static Command compile(
      Describe.OfTable describe, Table table, @Nullable Partition partition, Catalog catalog) {
    Column column = find(table, describe.columnPath());
    if (describe.detail() != Describe.Detail.FORMATTED) {
      List<Column> parts =
          column.type() instanceof StructType ? members(column.type()) : List.of(column);
      return Listing.command(
          DescribeCommands.COLUMNS,
          listing ->
              parts.forEach(part -> listing.add(part.name(), part.type().toString(), NO_COMMENT)));
    }
    return Listing.command(
        List.of("column_property", "value"),
        listing -> {
          Optional<ColumnStatistics> known =
              catalog
                  .columnStatistics(
                      table.name(), partition == null ? List.of() : partition.values())
                  .stream()
                  .filter(statistics -> List.of(statistics.column()).equals(describe.columnPath()))
                  .findFirst();
          listing.add("col_name", column.name());
          listing.add("data_type", column.type().toString());
          listing.add("min", figure(known, ColumnStatistics::min));
          listing.add("max", figure(known, ColumnStatistics::max));
          listing.add("num_nulls", figure(known, ColumnStatistics::nulls));
          listing.add("distinct_count", figure(known, ColumnStatistics::distinct));
          listing.add("avg_col_len", figure(known, ColumnStatistics::averageLength));
          listing.add("max_col_len", figure(known, ColumnStatistics::maxLength));
          listing.add("num_trues", figure(known, ColumnStatistics::trues));
          listing.add("num_falses", figure(known, ColumnStatistics::falses));
          listing.add("bit_vector", "");
          listing.add("comment", NO_COMMENT);
        });
  }

  private static String figure(
      Optional<ColumnStatistics> known, Function<ColumnStatistics, @Nullable Object> figure) {
    return known.isEmpty() ? "" : Objects.toString(figure.apply(known.get()), "");
  }

  private static Column find(Table table, List<String> path) {
    Column column = member(table.allColumns(), path.getFirst());
    for (String step : path.subList(1, path.size())) {
      column = member(members(column.type()), step);
    }
    return column;
  }

  private static Column member(List<Column> columns, String name) {
    return columns.stream()
        .filter(column -> column.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new SkepException(
                    ErrorCode.COLUMN_NOT_FOUND,
                    "Invalid column reference '"
                        + name
                        + "'"
                        + Suggestions.didYouMean(
                            name, columns.stream().map(Column::name).toList())));
  }

  private static List<Column> members(Type type) {
    return switch (type) {
      case StructType struct ->
          struct.fields().stream().map(field -> new Column(field.name(), field.type())).toList();
      case ArrayType array -> List.of(new Column("$elem$", array.element()));
      case MapType map ->
          List.of(new Column("$key$", map.key()), new Column("$value$", map.value()));
      default -> List.of();
    };
  }
}
