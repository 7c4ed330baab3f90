package io.skep.hiveql.analyzer;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Insert;
import io.skep.hiveql.syntax.PartitionSpec;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The table of an INSERT, and which of its columns the query's fill. */
final class InsertTarget {
  private final Insert.IntoTable syntax;
  private final Environment env;
  private final Table table;
  private final Constraints constraints;
  private final Map<String, String> staticValues = new HashMap<>();
  private final List<Column> columns;

  InsertTarget(Insert.IntoTable syntax, Environment env) {
    this.syntax = syntax;
    this.env = env;
    this.table = env.planning().table(syntax.table(), env.database());
    if (table.kind() == Table.Kind.VIRTUAL_VIEW || table.kind() == Table.Kind.MATERIALIZED_VIEW) {
      throw new SkepException(
          ErrorCode.VIEW_AS_TARGET,
          syntax.position(),
          "A view cannot be used as target table for LOAD or INSERT");
    }
    this.constraints = Constraints.of(table, env);
    readPartitionClause();
    this.columns = filledColumns();
  }

  /** The columns that the query's fill, in order. */
  List<Column> columns() {
    return columns;
  }

  Constraints constraints() {
    return constraints;
  }

  void requireWidth(int width) {
    if (width != columns.size()) {
      throw new SkepException(
          ErrorCode.INSERT_COLUMN_MISMATCH,
          syntax.table().position(),
          ("Cannot insert into target table because column number/types are different '%s':"
                  + " it takes %d columns (%s), but the query has %d")
              .formatted(syntax.table(), columns.size(), String.join(", ", names(columns)), width));
    }
  }

  void write(Rows rows) {
    requireWidth(rows.fields().size());
    Map<String, Expression> values = new HashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      values.put(columns.get(i).name(), rows.fields().get(i).symbol());
    }
    staticValues.forEach((column, text) -> values.put(column, PartitionValues.parse(text, env)));
    List<String> leading =
        table.partitionColumns().stream()
            .map(Column::name)
            .takeWhile(staticValues::containsKey)
            .map(name -> requireNonNull(staticValues.get(name)))
            .toList();
    Sink.Write.Kind kind = syntax.overwrite() ? Sink.Write.Kind.OVERWRITE : Sink.Write.Kind.APPEND;
    try {
      TableWrites.plan(rows, values, new Sink.Write(table, kind, leading), constraints, env);
    } catch (SkepException e) {
      throw e.at(syntax.table().position());
    }
  }

  private void readPartitionClause() {
    Set<String> seen = new HashSet<>();
    for (PartitionSpec.Entry entry : syntax.partition().entries()) {
      Column column = find(entry.column(), table.partitionColumns(), "a partition column");
      if (!seen.add(column.name())) {
        throw Errors.invalid(entry.column(), "PARTITION names '" + column.name() + "' twice");
      }
      if (entry.value() != null) {
        staticValues.put(column.name(), PartitionValues.constant(entry.value(), column, env));
      }
    }
    if (staticValues.size() == table.partitionColumns().size()) {
      return;
    }
    if (!env.setting(AnalyzerSettings.DYNAMIC_PARTITIONS)) {
      throw new SkepException(
          ErrorCode.DYNAMIC_PARTITION_REFUSED,
          "Dynamic partition is disabled. Give every partition column a value,"
              + " or set hive.exec.dynamic.partition=true");
    }
    if (staticValues.isEmpty()
        && env.setting(AnalyzerSettings.DYNAMIC_PARTITION_MODE).equals("strict")) {
      throw new SkepException(
          ErrorCode.DYNAMIC_PARTITION_REFUSED,
          "Dynamic partition strict mode requires at least one static partition column."
              + " To turn this off set hive.exec.dynamic.partition.mode=nonstrict");
    }
  }

  /** Dynamic partition columns that a column list leaves out come last. */
  private List<Column> filledColumns() {
    List<Column> open =
        table.allColumns().stream()
            .filter(column -> !staticValues.containsKey(column.name()))
            .toList();
    if (syntax.columns().isEmpty()) {
      return open;
    }
    Set<Column> listed = new LinkedHashSet<>();
    for (Identifier name : syntax.columns()) {
      if (!listed.add(find(name, open, "a data or dynamic partition column"))) {
        throw new SkepException(
            ErrorCode.DUPLICATE_COLUMN, name.position(), "Duplicate column name: " + name);
      }
    }
    listed.addAll(open.subList(table.storage().columns().size(), open.size()));
    return List.copyOf(listed);
  }

  private Column find(Identifier name, List<Column> candidates, String what) {
    return candidates.stream()
        .filter(column -> column.name().equalsIgnoreCase(name.text()))
        .findFirst()
        .orElseThrow(
            () ->
                Errors.invalid(
                    name,
                    "'%s' is not %s of %s%s"
                        .formatted(
                            name,
                            what,
                            table.name(),
                            Suggestions.didYouMean(name.name(), names(candidates)))));
  }

  private static List<String> names(List<Column> columns) {
    return columns.stream().map(Column::name).toList();
  }
}
