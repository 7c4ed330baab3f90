package io.skep.server.show;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Show;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.InnerQueries;
import io.skep.server.command.StatementContext;
import io.skep.server.metadata.NamePattern;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SHOW, for what the catalog holds. */
public final class ShowCommands {
  private static final String NAME = "tab_name";

  private ShowCommands() {}

  public static Command compile(Show statement, StatementContext context, InnerQueries queries) {
    Catalog catalog = context.catalog();
    return switch (statement) {
      case Show.Databases show ->
          Commands.lines("database_name", _ -> matching(catalog.databaseNames(), show.pattern()));
      case Show.Tables show -> tables(show, context);
      case Show.Views show -> views(show, context);
      case Show.Columns show -> {
        Stream<String> names = context.table(show.table()).allColumns().stream().map(Column::name);
        List<String> listed =
            matching((show.sorted() ? names.sorted() : names).toList(), show.pattern());
        yield Commands.lines("field", _ -> listed.stream().map(Listing::escape).toList());
      }
      case Show.Partitions show -> ShowPartitions.compile(show, context, queries);
      case Show.TableStatus show -> {
        String database = database(show.database(), context);
        yield Commands.lines(
            NAME,
            task ->
                matching(catalog.tables(database), ShowCommands::name, show.pattern())
                    .flatMap(
                        table -> TableStatus.lines(table, show.partition(), context, task).stream())
                    .toList());
      }
      case Show.Properties show -> properties(context.table(show.table()), show.key());
      case Show.TableDefinition show -> {
        Table table = context.table(show.table());
        yield Commands.lines(
            "createtab_stmt",
            _ ->
                new CreateStatements(table, show.table().database() != null)
                    .table(
                        catalog.constraints(table.name()),
                        context.catalog().isTemporary(table.name()))
                    .lines()
                    .toList());
      }
      case Show.DatabaseDefinition show -> {
        Database database = catalog.database(show.database().name());
        yield Commands.lines(
            "createdb_stmt", _ -> CreateStatements.database(database).lines().toList());
      }
      case Show.Functions show ->
          Commands.lines(
              NAME, _ -> matching(List.copyOf(context.functions().names()), show.pattern()));
    };
  }

  private static Command tables(Show.Tables show, StatementContext context) {
    String database = database(show.database(), context);
    if (!show.extended() && show.tableType() == null) {
      return Commands.lines(
          NAME, _ -> matching(context.catalog().tableNames(database), show.pattern()));
    }
    List<String> kinds = Stream.of(Table.Kind.values()).map(Table.Kind::name).toList();
    String kind = show.tableType() == null ? null : show.tableType().toUpperCase(Locale.ROOT);
    if (kind != null && !kinds.contains(kind)) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT,
          "Unknown table type '" + show.tableType() + "'. The types are " + kinds);
    }
    return Listing.command(
        show.extended() ? List.of(NAME, "table_type") : List.of(NAME),
        listing ->
            matching(context.catalog().tables(database), ShowCommands::name, show.pattern())
                .filter(table -> kind == null || table.kind().name().equals(kind))
                .forEach(table -> listing.add(name(table), table.kind().name())));
  }

  private static Command views(Show.Views show, StatementContext context) {
    String database = database(show.database(), context);
    Table.Kind kind = show.materialized() ? Table.Kind.MATERIALIZED_VIEW : Table.Kind.VIRTUAL_VIEW;
    // Another engine may have made a materialized view. Skep neither refreshes nor rewrites to it.
    return Listing.command(
        show.materialized()
            ? List.of("mv_name", "rewrite_enabled", "mode", "incremental_rebuild")
            : List.of(NAME),
        listing ->
            matching(context.catalog().tables(database), ShowCommands::name, show.pattern())
                .filter(table -> table.kind() == kind)
                .forEach(
                    table -> listing.add(name(table), "No", "Manual refresh", "Not available")));
  }

  private static Command properties(Table table, @Nullable String key) {
    return Listing.command(
        List.of("prpt_name", "prpt_value"),
        listing -> {
          if (key == null) {
            new TreeMap<>(table.properties()).forEach(listing::add);
          } else if (table.properties().containsKey(key)) {
            listing.add(key, table.properties().get(key));
          } else {
            listing.add("Table " + table.name() + " does not have property: " + key);
          }
        });
  }

  private static String database(@Nullable Identifier written, StatementContext context) {
    return context
        .catalog()
        .database(written != null ? written.name() : context.session().database())
        .name();
  }

  private static String name(Table table) {
    return table.name().table();
  }

  private static List<String> matching(List<String> names, @Nullable String pattern) {
    return matching(names, Function.identity(), pattern).toList();
  }

  /** Takes Hive 4's patterns, with % and _, and those of earlier versions, with * and |. */
  private static <T> Stream<T> matching(
      List<T> items, Function<T, String> name, @Nullable String pattern) {
    NamePattern matcher = new NamePattern(pattern);
    return items.stream().filter(item -> matcher.test(name.apply(item)));
  }
}
