package io.skep.server.write;

import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.formats.Formats;
import io.skep.hiveql.syntax.PartitionSpec;
import io.skep.hiveql.syntax.QualifiedName;
import io.skep.server.command.StatementContext;
import io.skep.server.ddl.PartitionSpecs;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The table that a statement about files names, and the partitions that its clause matches. */
public record PartitionChoice(Table table, PartitionSpec spec, StatementContext context) {
  /**
   * Refuses a table that has no files of a kind that Skep knows, and a clause that is not valid.
   */
  public static PartitionChoice of(
      QualifiedName name, PartitionSpec spec, StatementContext context) {
    Table table = context.table(name);
    if (table.view() != null) {
      throw new SkepException(
          ErrorCode.VIEW_AS_TARGET,
          name.position(),
          table.name() + " is a view, which has no files of its own");
    }
    Formats.of(table, table.storage(), context.task().code());
    PartitionChoice choice = new PartitionChoice(table, spec, context);
    choice.matcher();
    return choice;
  }

  /** The storage of each match by its values, or the table's own if it has no partitions. */
  public Map<List<String>, Storage> directories() {
    if (!table.isPartitioned()) {
      return Map.of(List.of(), table.storage());
    }
    Map<List<String>, Storage> found = new LinkedHashMap<>();
    List<Partition> matches =
        isComplete() ? List.of(PartitionSpecs.one(table, spec, context)) : partitions();
    matches.forEach(partition -> found.put(partition.values(), partition.storage()));
    return found;
  }

  /** Tells whether a partition with these values would match. */
  public Predicate<List<String>> matcher() {
    return spec.isEmpty() ? _ -> true : PartitionSpecs.matcher(table, spec, context);
  }

  List<Partition> partitions() {
    return PartitionSpecs.matching(table, spec, context);
  }

  boolean isComplete() {
    return spec.entries().stream().filter(entry -> entry.value() != null).count()
        >= table.partitionColumns().size();
  }

  /** The values that a complete clause gives. */
  List<String> values() {
    return table.isPartitioned() ? PartitionSpecs.values(table, spec, context) : List.of();
  }
}
