package io.skep.server.show;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.error.SourcePosition;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.core.type.Primitive;
import io.skep.hiveql.parse.SqlParser;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.Relation;
import io.skep.hiveql.syntax.Select;
import io.skep.hiveql.syntax.Show;
import io.skep.hiveql.syntax.SortItem;
import io.skep.hiveql.syntax.Span;
import io.skep.server.catalog.RowsQuery;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.InnerQueries;
import io.skep.server.command.StatementContext;
import io.skep.server.ddl.PartitionSpecs;
import io.skep.warehouse.layout.PartitionNames;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SHOW PARTITIONS. Its WHERE and ORDER BY run as a query over the partitions' values. */
final class ShowPartitions {
  /** No column can be declared with this name. */
  private static final String NAME_COLUMN = " partition name";

  private ShowPartitions() {}

  static Command compile(Show.Partitions show, StatementContext context, InnerQueries queries) {
    Table table = context.table(show.table());
    return Commands.lines(
        "partition",
        task -> {
          List<List<String>> partitions =
              PartitionSpecs.matchingValues(table, show.partition(), context);
          Stream<String> names =
              show.where() == null && show.orderBy().isEmpty()
                  ? partitions.stream()
                      .map(values -> PartitionNames.of(table.partitionColumns(), values))
                  : queries.rows(query(show, table, partitions, task.settings()), task).stream()
                      .map(row -> String.valueOf(row.getFirst()));
          Query.Limit limit = show.limit();
          return (limit == null ? names : names.skip(limit.offset()).limit(limit.count())).toList();
        });
  }

  private static Query query(
      Show.Partitions show, Table table, List<List<String>> partitions, Settings settings) {
    List<Column> columns = new ArrayList<>(table.partitionColumns());
    columns.add(new Column(NAME_COLUMN, Primitive.STRING));
    String defaultName = settings.get(CoreSettings.DEFAULT_PARTITION_NAME);
    List<List<@Nullable String>> rows = new ArrayList<>();
    for (List<String> values : partitions) {
      List<@Nullable String> row = new ArrayList<>();
      for (int i = 0; i < values.size(); i++) {
        row.add(
            values.get(i).equals(defaultName) && !columns.get(i).type().isText()
                ? null
                : values.get(i));
      }
      row.add(PartitionNames.of(table.partitionColumns(), values));
      rows.add(row);
    }
    SourcePosition at = show.position();
    Expr name = new Expr.Name(new Identifier(at, new Span(0, 0), NAME_COLUMN, true));
    Select select =
        new Select(
            at,
            Select.Hints.NONE,
            false,
            List.of(new Select.Item(name, List.of(), new Span(0, 0))),
            null,
            new Relation.Derived(
                at,
                SqlParser.parseQuery(RowsQuery.text(columns, rows)),
                show.table().object(),
                List.of()),
            List.of(),
            show.where(),
            null,
            null,
            List.of(),
            null);
    List<SortItem> order = new ArrayList<>(show.orderBy());
    order.add(new SortItem(name, true, SortItem.Nulls.UNSPECIFIED));
    return new Query(at, List.of(), select, new Query.Ordering(order, List.of(), List.of(), null));
  }
}
