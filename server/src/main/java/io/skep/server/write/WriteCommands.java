package io.skep.server.write;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.formats.StorageFormats;
import io.skep.hiveql.analyzer.Analysis;
import io.skep.hiveql.syntax.CreateTable;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.hiveql.syntax.Insert;
import io.skep.hiveql.syntax.RowChange;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.server.ddl.StorageClauses;
import io.skep.server.ddl.TableDefinition;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compiles the statements that add, change or rearrange a table's rows. */
public final class WriteCommands {
  private WriteCommands() {}

  public static Command insert(Insert insert, StatementContext context) {
    Analysis analysis =
        context.analyzer().insert(insert, (target, columns) -> directory(target, columns, context));
    Set<Integer> unlessPresent = new HashSet<>();
    for (int i = 0; i < insert.branches().size(); i++) {
      if (insert.branches().get(i).target() instanceof Insert.IntoTable target
          && target.ifNotExists()) {
        if (target.partition().isEmpty()
            || !PartitionChoice.of(target.table(), target.partition(), context).isComplete()) {
          throw new SkepException(
              ErrorCode.INVALID_STATEMENT,
              target.position(),
              "IF NOT EXISTS needs a PARTITION clause that gives every partition column a value");
        }
        unlessPresent.add(i);
      }
    }
    return new InsertCommand(analysis, context, unlessPresent);
  }

  /** Compiles CREATE TABLE AS SELECT. The table appears together with its rows, or not at all. */
  public static Command createTableAs(CreateTable statement, StatementContext context) {
    TableDefinition definition = new TableDefinition(statement, context);
    if (!definition.shouldCreate(definition.catalog())) {
      return Commands.action(_ -> {});
    }
    Analysis analysis =
        context
            .analyzer()
            .createTableAs(
                requireNonNull(statement.query()),
                columns -> requireRoom(definition.table(columns), statement, context));
    return new InsertCommand(analysis, context, definition.catalog(), Set.of());
  }

  public static Command rowChange(RowChange statement, StatementContext context) {
    return new InsertCommand(context.analyzer().rowChange(statement), context, Set.of());
  }

  public static Command files(FileStatement statement, StatementContext context) {
    return switch (statement) {
      case FileStatement.Load load -> LoadCommand.compile(load, context);
      case FileStatement.Truncate truncate -> TruncateCommand.compile(truncate, context);
      case FileStatement.CheckPartitions check -> RepairCommand.compile(check, context);
      case FileStatement.Concatenate concatenate ->
          ConcatenateCommand.compile(concatenate, context);
      case FileStatement.Dfs dfs -> new DfsCommand(dfs.arguments(), context.files());
      case FileStatement.Export _, FileStatement.Import _ ->
          throw new SkepException(
              ErrorCode.NOT_SUPPORTED,
              "EXPORT and IMPORT are not supported. Copy the table's directory, and CREATE EXTERNAL TABLE over the copy");
    };
  }

  /** As in Hive, what is in a table's default directory is replaced, but not what is elsewhere. */
  private static Table requireRoom(Table table, CreateTable statement, StatementContext context) {
    Location directory = context.files().resolve(table.storage().location());
    if (statement.location() != null && !DataFiles.children(context.files(), directory).isEmpty()) {
      throw new SkepException(
          ErrorCode.INVALID_PATH,
          "CREATE-TABLE-AS-SELECT cannot create table with location to a non-empty directory: "
              + directory);
    }
    return table;
  }

  private static Table directory(
      Insert.IntoDirectory target, List<Column> columns, StatementContext context) {
    StorageFormat format =
        StorageClauses.format(
            target.rowFormat(), target.fileFormat(), StorageFormats.TEXT, context.settings());
    Location location = UserPaths.resolve(target.path(), target.local(), context.files());
    return new Table(
        new TableName(context.session().database(), "_directory"),
        Table.Kind.EXTERNAL_TABLE,
        new Storage(columns, location.text(), format, null),
        List.of(),
        Map.of(),
        context.session().user(),
        Instant.now(),
        null);
  }
}
