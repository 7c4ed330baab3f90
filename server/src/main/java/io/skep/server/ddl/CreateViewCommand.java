package io.skep.server.ddl;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.formats.StorageFormats;
import io.skep.hiveql.analyzer.Analysis;
import io.skep.hiveql.analyzer.ViewDefinition;
import io.skep.hiveql.syntax.CreateView;
import io.skep.hiveql.syntax.Identifier;
import io.skep.server.catalog.SessionCatalog;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.Change;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** CREATE VIEW and ALTER VIEW … AS. */
public final class CreateViewCommand {
  private CreateViewCommand() {}

  public static Command compile(CreateView statement, StatementContext context) {
    TableName name = context.resolve(statement.name());
    Definitions.home(name, context.catalog());
    if (statement.mode() == CreateView.Mode.ALTER) {
      context.table(statement.name());
    }
    ViewDefinition definition =
        context
            .analyzer()
            .view(
                statement.queryText(),
                name,
                statement.columns().stream().map(column -> column.name().name()).toList());
    checkInputs(name, definition, context.catalog());
    return Commands.action(
        task ->
            context.change(
                Set.of(name), task, change -> store(statement, name, definition, context, change)));
  }

  private static void checkInputs(
      TableName view, ViewDefinition definition, SessionCatalog catalog) {
    for (Analysis.Input input : definition.inputs()) {
      TableName name = input.table().name();
      if (name.equals(view)) {
        throw Definitions.invalid("Recursive view " + view + " detected");
      }
      if (catalog.isTemporary(name)) {
        throw Definitions.invalid("View definition references temporary table " + name);
      }
    }
  }

  private static void store(
      CreateView statement,
      TableName name,
      ViewDefinition definition,
      StatementContext context,
      Change change) {
    CreateView.Mode mode = statement.mode();
    Optional<Table> existing = change.catalog().findTable(name);
    if (existing.isEmpty()
        || mode == CreateView.Mode.CREATE
        || mode == CreateView.Mode.IF_NOT_EXISTS) {
      if (Definitions.isFree(name, change.catalog(), mode == CreateView.Mode.IF_NOT_EXISTS)) {
        change.createTable(define(statement, name, definition, partitionNames(statement), context));
      }
      return;
    }
    Table old = existing.get();
    if (old.kind() != Table.Kind.VIRTUAL_VIEW) {
      throw Definitions.refused("Existing table is not a view: " + name);
    }
    List<String> partitionNames =
        mode == CreateView.Mode.ALTER
            ? Definitions.names(old.partitionColumns())
            : partitionNames(statement);
    Table view = define(statement, name, definition, partitionNames, context);
    if (!view.partitionColumns().equals(old.partitionColumns())
        && change.catalog().partitionCount(name) > 0) {
      throw Definitions.refused(
          "Cannot change the partition columns of " + name + " while it has partitions");
    }
    change.alterTable(
        old,
        old.withStorage(view.storage())
            .withPartitionColumns(view.partitionColumns())
            .withView(requireNonNull(view.view()))
            .withProperties(Definitions.merged(old.properties(), view.properties())));
  }

  private static List<String> partitionNames(CreateView statement) {
    return statement.partitionNames().stream().map(Identifier::name).toList();
  }

  private static Table define(
      CreateView statement,
      TableName name,
      ViewDefinition definition,
      List<String> partitionNames,
      StatementContext context) {
    List<Column> columns = new ArrayList<>(definition.columns());
    for (int i = 0; i < statement.columns().size(); i++) {
      columns.set(
          i,
          new Column(
              columns.get(i).name(), columns.get(i).type(), statement.columns().get(i).comment()));
    }
    int dataCount = columns.size() - partitionNames.size();
    if (dataCount < 1
        || !Definitions.names(columns.subList(dataCount, columns.size())).equals(partitionNames)) {
      throw Definitions.invalid(
          "PARTITIONED ON must name the view's last columns, in order, and not all of them");
    }
    List<Column> data = columns.subList(0, dataCount);
    List<Column> partitioning = columns.subList(dataCount, columns.size());
    Definitions.checkColumns(data, partitioning);
    StorageFormat noSerde =
        new StorageFormat(
            "", StorageFormats.TEXT.inputFormat(), StorageFormats.TEXT.outputFormat(), Map.of());
    return new Table(
        name,
        Table.Kind.VIRTUAL_VIEW,
        new Storage(data, "", noSerde, null),
        partitioning,
        Definitions.newProperties(statement.comment(), statement.properties()),
        context.session().user(),
        Instant.now(),
        new Table.ViewText(statement.queryText(), definition.expandedText()));
  }
}
