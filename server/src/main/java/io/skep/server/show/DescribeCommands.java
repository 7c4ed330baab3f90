package io.skep.server.show;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Table;
import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.syntax.Describe;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.server.ddl.PartitionSpecs;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/** DESCRIBE. */
public final class DescribeCommands {
  static final List<String> COLUMNS = List.of("col_name", "data_type", "comment");

  private DescribeCommands() {}

  public static Command compile(Describe statement, StatementContext context) {
    return switch (statement) {
      case Describe.OfDatabase describe ->
          database(context.catalog().database(describe.name().name()), describe.extended());
      case Describe.OfFunction describe ->
          Commands.lines("tab_name", _ -> function(describe, context.functions()));
      case Describe.OfTable describe -> table(describe, context);
    };
  }

  private static Command database(Database database, boolean extended) {
    List<String> columns =
        new ArrayList<>(
            List.of(
                "db_name",
                "comment",
                "location",
                "managedlocation",
                "owner_name",
                "owner_type",
                "connector_name",
                "remote_dbname"));
    if (extended) {
      columns.add("parameters");
    }
    String properties =
        database.properties().isEmpty() ? "" : new TreeMap<>(database.properties()).toString();
    return Listing.command(
        columns,
        listing ->
            listing.add(
                database.name(),
                Objects.requireNonNullElse(database.comment(), ""),
                database.location(),
                "",
                database.owner(),
                database.ownedBy().kind().name(),
                "",
                "",
                properties));
  }

  private static List<String> function(Describe.OfFunction describe, FunctionCatalog functions) {
    Optional<FunctionDefinition> found = functions.find(describe.name());
    if (found.isEmpty()) {
      return List.of("Function '" + describe.name() + "' does not exist.");
    }
    FunctionDefinition.Help help = found.get().help();
    StringJoiner text =
        new StringJoiner("\n")
            .add(
                help.signature().isEmpty()
                    ? help.summary()
                    : help.signature() + " - " + help.summary());
    if (describe.extended() && help.example().isEmpty()) {
      text.add(help.result());
    } else if (describe.extended()) {
      text.add("Example:")
          .add("  > " + help.example())
          .add("  " + help.result())
          .add("Function type:BUILTIN");
    }
    return text.toString().lines().toList();
  }

  private static Command table(Describe.OfTable describe, StatementContext context) {
    Table table = context.table(describe.name());
    Partition partition =
        describe.partition().isEmpty()
            ? null
            : PartitionSpecs.one(table, describe.partition(), context);
    Catalog catalog = context.catalog();
    if (!describe.columnPath().isEmpty()) {
      return ColumnDescription.compile(describe, table, partition, catalog);
    }
    List<Column> stored =
        (partition != null && table.view() == null ? partition.storage() : table.storage())
            .columns();
    return Listing.command(
        COLUMNS,
        listing -> {
          addColumns(stored, listing);
          if (describe.detail() != Describe.Detail.FORMATTED) {
            addColumns(table.partitionColumns(), listing);
          }
          if (table.isPartitioned()) {
            listing.addSection("Partition Information");
            listing.add("# col_name", "data_type", "comment");
            addColumns(table.partitionColumns(), listing);
          }
          switch (describe.detail()) {
            case PLAIN -> {}
            case EXTENDED -> ExtendedDescription.add(table, partition, catalog, listing);
            case FORMATTED -> new FormattedDescription(table, catalog, listing).add(partition);
          }
        });
  }

  private static void addColumns(List<Column> columns, Listing listing) {
    columns.forEach(
        column ->
            listing.add(
                Listing.escape(column.name()), column.type().toString(), Listing.comment(column)));
  }
}
