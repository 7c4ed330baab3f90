package io.skep.server.ddl;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.task.TaskContext;
import io.skep.core.text.Values;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.parse.SqlParser;
import io.skep.hiveql.parse.StringLiterals;
import io.skep.hiveql.syntax.Analyze;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.PartitionSpec;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.InnerQueries;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.Change;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.layout.DataFiles;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** ANALYZE TABLE. One query counts the rows of every partition, and profiles their columns. */
public final class AnalyzeCommand {
  private static final int FIGURES_PER_COLUMN = 8;

  private final Analyze statement;
  private final StatementContext context;
  private final InnerQueries queries;
  private final Table table;
  private final List<Column> columns;

  private AnalyzeCommand(Analyze statement, StatementContext context, InnerQueries queries) {
    this.statement = statement;
    this.context = context;
    this.queries = queries;
    this.table = context.table(statement.table());
    if (table.view() != null) {
      throw Definitions.invalid("ANALYZE is not supported for views: " + table.name());
    }
    List<Column> stored = table.storage().columns();
    this.columns =
        (statement.forColumns() && statement.columns().isEmpty()
                ? stored.stream()
                : statement.columns().stream()
                    .map(name -> stored.get(Definitions.position(name.name(), stored))))
            .filter(column -> !column.type().isComplex())
            .toList();
  }

  public static Command compile(Analyze statement, StatementContext context, InnerQueries queries) {
    return Commands.action(new AnalyzeCommand(statement, context, queries)::run);
  }

  private void run(TaskContext task) {
    boolean whole = statement.partition().isEmpty();
    List<Partition> partitions = List.of();
    if (table.isPartitioned() || !whole) {
      partitions =
          whole
              ? PartitionSpecs.matching(table, PartitionSpec.NONE, context)
              : PartitionSpecs.some(table, statement.partition(), context);
    }
    Map<List<String>, List<@Nullable Object>> scanned = statement.noScan() ? Map.of() : scan(task);
    Map<List<String>, Map<String, String>> totals = new LinkedHashMap<>();
    if (!table.isPartitioned()) {
      totals.put(List.of(), totals(table.storage(), scanned.get(List.<String>of())));
    }
    for (Partition partition : partitions) {
      task.cancellation().check();
      totals.put(
          partition.values(), totals(partition.storage(), scanned.get(key(partition.values()))));
    }
    context.change(Set.of(table.name()), task, change -> store(totals, scanned, change));
  }

  /** Each partition's count of rows and then its columns' figures. One with no rows is missing. */
  private Map<List<String>, List<@Nullable Object>> scan(TaskContext task) {
    List<String> keys =
        table.partitionColumns().stream()
            .map(column -> "CAST(" + Identifier.quote(column.name()) + " AS string)")
            .toList();
    List<String> items = new ArrayList<>(keys);
    items.add("count(*)");
    columns.forEach(column -> items.addAll(figures(column)));
    StringJoiner conditions = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
    for (PartitionSpec.Entry entry : statement.partition().entries()) {
      String value = entry.value() == null ? null : PartitionSpecs.text(entry.value(), context);
      if (value != null && entry.operator().equals("=") && !value.equals(defaultName())) {
        Type type =
            table
                .partitionColumns()
                .get(Definitions.position(entry.column().name(), table.partitionColumns()))
                .type();
        conditions.add(
            "%s = CAST(%s AS %s)"
                .formatted(
                    Identifier.quote(entry.column().name()), StringLiterals.quote(value), type));
      }
    }
    String sql =
        "SELECT %s FROM %s.%s%s%s"
            .formatted(
                String.join(", ", items),
                Identifier.quote(table.name().database()),
                Identifier.quote(table.name().table()),
                conditions,
                keys.isEmpty() ? "" : " GROUP BY " + String.join(", ", keys));
    Map<List<String>, List<@Nullable Object>> scanned = new HashMap<>();
    for (List<@Nullable Object> row : queries.rows(SqlParser.parseQuery(sql), task)) {
      List<String> values =
          row.subList(0, keys.size()).stream()
              .map(value -> Objects.toString(value, defaultName()))
              .toList();
      scanned.put(key(values), row.subList(keys.size(), row.size()));
    }
    return scanned;
  }

  /** A partition's values in one spelling, since other engines may have stored 7 as 007. */
  private List<String> key(List<String> values) {
    ZoneId zone = context.settings().get(CoreSettings.TIME_ZONE);
    return IntStream.range(0, values.size())
        .mapToObj(
            i -> {
              Type type = table.partitionColumns().get(i).type();
              Object value = Values.parse(type, values.get(i), zone);
              return value == null ? defaultName() : Values.print(type, value, zone);
            })
        .toList();
  }

  private String defaultName() {
    return context.settings().get(CoreSettings.DEFAULT_PARTITION_NAME);
  }

  /** The figures that Hive keeps for a column's type, in the order of {@link ColumnStatistics}. */
  private static List<String> figures(Column column) {
    Type type = column.type();
    boolean sized = type.isText() || type == Primitive.BINARY;
    boolean truth = type == Primitive.BOOLEAN;
    boolean ordered = !sized && !truth;
    return Stream.of(
            ordered ? "CAST(min(%1$s) AS string)" : "NULL",
            ordered ? "CAST(max(%1$s) AS string)" : "NULL",
            "count(*) - count(%1$s)",
            truth || type == Primitive.BINARY ? "NULL" : "count(DISTINCT %1$s)",
            sized ? "avg(coalesce(length(%1$s), 0))" : "NULL",
            sized ? "CAST(max(length(%1$s)) AS bigint)" : "NULL",
            truth ? "count(if(%1$s, 1, NULL))" : "NULL",
            truth ? "count(if(NOT %1$s, 1, NULL))" : "NULL")
        .map(figure -> figure.formatted(Identifier.quote(column.name())))
        .toList();
  }

  private Map<String, String> totals(Storage storage, @Nullable List<@Nullable Object> figures) {
    FileService files = context.services().files();
    List<FileEntry> entries = DataFiles.list(files, files.resolve(storage.location()));
    Map<String, String> totals = new LinkedHashMap<>();
    totals.put("numFiles", Integer.toString(entries.size()));
    totals.put("totalSize", Long.toString(entries.stream().mapToLong(FileEntry::size).sum()));
    if (!statement.noScan()) {
      totals.put("numRows", figures == null ? "0" : String.valueOf(figures.getFirst()));
    }
    return totals;
  }

  private void store(
      Map<List<String>, Map<String, String>> totals,
      Map<List<String>, List<@Nullable Object>> scanned,
      Change change) {
    Table current = change.catalog().table(table.name(), table.name().toString());
    if (!current.allColumns().equals(table.allColumns())) {
      throw new SkepException(
          ErrorCode.CONCURRENT_CHANGE, table.name() + " was altered while it was being analyzed");
    }
    if (!table.isPartitioned()) {
      change.alterTable(
          current,
          current.withProperties(
              Definitions.merged(
                  current.properties(), requireNonNull(totals.get(List.<String>of())))));
      storeColumns(List.of(), scanned, change);
      return;
    }
    List<Partition> partitions = new ArrayList<>();
    for (Partition partition :
        change.catalog().partitionsByValues(table.name(), List.copyOf(totals.keySet()))) {
      partitions.add(
          partition.withProperties(
              Definitions.merged(
                  partition.properties(), requireNonNull(totals.get(partition.values())))));
      storeColumns(partition.values(), scanned, change);
    }
    change.apply(new CatalogChange.AlterPartitions(table.name(), partitions));
  }

  private void storeColumns(
      List<String> partition, Map<List<String>, List<@Nullable Object>> scanned, Change change) {
    if (columns.isEmpty()) {
      return;
    }
    List<@Nullable Object> row = scanned.get(key(partition));
    if (row == null) {
      change.apply(
          new CatalogChange.DropColumnStatistics(
              table.name(), partition, Definitions.names(columns)));
      return;
    }
    List<ColumnStatistics> statistics = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      List<@Nullable Object> figures = row.subList(1 + i * FIGURES_PER_COLUMN, row.size());
      statistics.add(
          new ColumnStatistics(
              columns.get(i).name(),
              columns.get(i).type(),
              (String) figures.get(0),
              (String) figures.get(1),
              (Long) requireNonNull(figures.get(2)),
              (Long) figures.get(3),
              (Double) figures.get(4),
              (Long) figures.get(5),
              (Long) figures.get(6),
              (Long) figures.get(7)));
    }
    change.apply(new CatalogChange.SetColumnStatistics(table.name(), partition, statistics));
  }
}
