package io.skep.server.ddl;

import io.skep.core.catalog.Bucketing;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.formats.Formats;
import io.skep.hiveql.syntax.AlterTable;
import io.skep.hiveql.syntax.ColumnDefinition;
import io.skep.hiveql.syntax.ConstraintDefinition;
import io.skep.server.access.AccessCommands;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.Change;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** ALTER TABLE and ALTER VIEW. The table is read again under the lease, so no change is lost. */
public final class AlterTableCommand {
  private final AlterTable statement;
  private final StatementContext context;
  private final Change change;
  private final Table table;

  private AlterTableCommand(
      AlterTable statement, StatementContext context, TableName name, Change change) {
    this.statement = statement;
    this.context = context;
    this.change = change;
    this.table = change.catalog().table(name, name.toString());
  }

  public static Command compile(AlterTable statement, StatementContext context) {
    Table table = context.table(statement.name());
    checkApplies(statement, table);
    Set<TableName> touched = new HashSet<>(Set.of(table.name()));
    switch (statement.action()) {
      case AlterTable.Rename rename -> touched.add(context.resolve(rename.newName()));
      case AlterTable.ExchangePartitions exchange ->
          touched.add(context.table(exchange.source()).name());
      default -> {}
    }
    return Commands.action(
        task ->
            context.change(
                touched,
                task,
                change -> new AlterTableCommand(statement, context, table.name(), change).plan()));
  }

  private static void checkApplies(AlterTable statement, Table table) {
    boolean view = table.kind() == Table.Kind.VIRTUAL_VIEW;
    if (statement.view() && !view) {
      throw Definitions.invalid(
          table.name()
              + " is a table. To alter a base table you need to use the ALTER TABLE command");
    }
    boolean suitsView =
        switch (statement.action()) {
          case AlterTable.Rename _,
              AlterTable.SetProperties _,
              AlterTable.UnsetProperties _,
              AlterTable.SetOwner _,
              AlterTable.AddPartitions _,
              AlterTable.DropPartitions _,
              AlterTable.Touch _ ->
              true;
          default -> false;
        };
    if (view && !suitsView) {
      throw Definitions.invalid(
          table.name()
              + " is a view, which has no storage or columns to alter. ALTER VIEW … AS redefines it");
    }
    boolean suitsPartition =
        switch (statement.action()) {
          case AlterTable.ColumnAction _,
              AlterTable.StorageAction _,
              AlterTable.RenamePartition _,
              AlterTable.Touch _,
              AlterTable.UpdateStatistics _ ->
              true;
          default -> false;
        };
    if (!statement.partition().isEmpty() && !suitsPartition) {
      throw Definitions.invalid(
          "This change applies to a whole table, and takes no PARTITION clause before it");
    }
  }

  private void plan() {
    switch (statement.action()) {
      case AlterTable.Rename rename -> rename(context.resolve(rename.newName()));
      case AlterTable.SetProperties set ->
          setProperties(
              Definitions.merged(table.properties(), TableProperties.canonical(set.properties())));
      case AlterTable.UnsetProperties unset -> unsetProperties(unset);
      case AlterTable.SetOwner set -> replace(table.withOwner(AccessCommands.grantee(set.owner())));
      case AlterTable.AddConstraint add ->
          addConstraints(table, List.of(add.constraint()), constraints());
      case AlterTable.DropConstraint drop ->
          change.apply(new CatalogChange.DropConstraint(table.name(), drop.name().name()));
      case AlterTable.SetSkew set ->
          alterStorage(storage -> storage.withSkew(StorageClauses.skew(set.skew(), context)));
      case AlterTable.UpdateStatistics update ->
          StatisticsUpdate.plan(update, table, statement.partition(), context, change);
      case AlterTable.Touch _ -> touch();
      case AlterTable.ChangePartitionColumn retype -> changePartitionColumn(retype.column());
      case AlterTable.ColumnAction columns -> alterColumns(columns);
      case AlterTable.StorageAction storage -> alterStorage(old -> after(storage, old));
      case AlterTable.PartitionAction partitions ->
          new PartitionChanges(table, context, change).plan(partitions, statement.partition());
    }
  }

  private void replace(Table altered) {
    change.alterTable(table, altered.withProperties(touched(altered.properties())));
  }

  private Map<String, String> touched(Map<String, String> properties) {
    // Other engines answer count(*) from statistics that are marked as accurate.
    List<String> stale =
        statement.action() instanceof AlterTable.SetLocation
            ? List.of("COLUMN_STATS_ACCURATE")
            : List.of();
    return Definitions.touched(Definitions.without(properties, stale), context.session().user());
  }

  private void rename(TableName name) {
    Definitions.home(name, change.catalog());
    if (change.catalog().findTable(name).isPresent()) {
      throw new SkepException(
          ErrorCode.ALREADY_EXISTS, "Unable to alter table. new table " + name + " already exists");
    }
    replace(table.withName(name));
  }

  private void setProperties(Map<String, String> properties) {
    Map<String, String> complete = new LinkedHashMap<>(properties);
    // Another engine may have made an external table and left the property out.
    if (table.kind() == Table.Kind.EXTERNAL_TABLE
        && !table.properties().containsKey(Definitions.EXTERNAL)) {
      complete.putIfAbsent(Definitions.EXTERNAL, "TRUE");
    }
    Table altered = TableProperties.settle(table.withProperties(complete));
    TableProperties.checkChange(table, altered);
    replace(
        table.view() != null ? altered : altered.withStorage(defined(altered, altered.storage())));
  }

  private void unsetProperties(AlterTable.UnsetProperties unset) {
    List<String> keys = unset.keys().stream().map(TableProperties::canonical).toList();
    for (String key : keys) {
      if (!unset.ifExists() && !table.properties().containsKey(key)) {
        throw Definitions.invalid(
            "The property %s does not exist in %s. UNSET TBLPROPERTIES IF EXISTS passes over it"
                .formatted(key, table.name()));
      }
    }
    setProperties(Definitions.without(table.properties(), keys));
  }

  private List<Constraint> constraints() {
    return change.catalog().constraints(table.name());
  }

  private void addConstraints(
      Table altered, List<ConstraintDefinition> definitions, List<Constraint> existing) {
    if (!definitions.isEmpty()) {
      change.apply(
          new CatalogChange.AddConstraints(
              table.name(), new ConstraintRules(altered, context).define(definitions, existing)));
    }
  }

  private void touch() {
    if (statement.partition().isEmpty()) {
      replace(table);
    } else {
      alterPartitions(
          PartitionSpecs.some(table, statement.partition(), context), UnaryOperator.identity());
    }
  }

  private void changePartitionColumn(ColumnDefinition definition) {
    List<Column> columns = new ArrayList<>(table.partitionColumns());
    columns.set(Definitions.position(definition.name().name(), columns), definition.toColumn());
    Definitions.checkColumns(table.storage().columns(), columns);
    replace(table.withPartitionColumns(columns));
  }

  private void alterColumns(AlterTable.ColumnAction action) {
    ColumnChanges columns = new ColumnChanges(action, table, context.settings());
    if (!statement.partition().isEmpty()) {
      alterStorage(columns::apply);
      return;
    }
    Table altered = table.withStorage(defined(table, columns.apply(table.storage())));
    List<Constraint> existing = constraints();
    List<Constraint> kept = columns.follow(existing, altered);
    existing.stream()
        .filter(constraint -> !kept.contains(constraint))
        .forEach(
            constraint ->
                change.apply(new CatalogChange.DropConstraint(table.name(), constraint.name())));
    replace(altered);
    kept.forEach(new ConstraintRules(altered, context)::checkExpression);
    List<Constraint> reworded =
        kept.stream().filter(constraint -> !existing.contains(constraint)).toList();
    if (!reworded.isEmpty()) {
      change.apply(new CatalogChange.AddConstraints(table.name(), reworded));
    }
    addConstraints(altered, columns.newConstraints(), kept);
    if (action.cascade() && table.isPartitioned()) {
      Storage storage = altered.storage();
      alterPartitions(
          change.catalog().partitions(table.name(), PartitionFilter.ALL),
          old -> columns.renameKeys(old).withColumns(storage.columns()));
    }
  }

  private void alterStorage(UnaryOperator<Storage> alteration) {
    UnaryOperator<Storage> checked = storage -> defined(table, alteration.apply(storage));
    if (statement.partition().isEmpty()) {
      Table altered = table.withStorage(checked.apply(table.storage()));
      replace(table.isTransactional() ? TableProperties.settle(altered) : altered);
      return;
    }
    List<Partition> partitions =
        statement.action() instanceof AlterTable.SetLocation
            ? List.of(PartitionSpecs.one(table, statement.partition(), context))
            : PartitionSpecs.some(table, statement.partition(), context);
    alterPartitions(partitions, checked);
  }

  private void alterPartitions(List<Partition> partitions, UnaryOperator<Storage> alteration) {
    change.apply(
        new CatalogChange.AlterPartitions(
            table.name(),
            partitions.stream()
                .map(
                    partition ->
                        partition
                            .withStorage(alteration.apply(partition.storage()))
                            .withProperties(touched(partition.properties())))
                .toList()));
  }

  /** Checks storage as CREATE TABLE does. */
  private Storage defined(Table owner, Storage storage) {
    Storage defined =
        Formats.define(owner.withStorage(storage), context.services().files(), context.task());
    Definitions.checkColumns(defined.columns(), owner.partitionColumns());
    StorageClauses.check(defined);
    return defined;
  }

  private Storage after(AlterTable.StorageAction action, Storage storage) {
    StorageFormat format = storage.format();
    return switch (action) {
      case AlterTable.SetSerde set ->
          withSerde(
              storage,
              Objects.requireNonNullElse(set.className(), format.serde()),
              Definitions.merged(format.serdeProperties(), set.properties()));
      case AlterTable.UnsetSerdeProperties unset ->
          withSerde(
              storage, format.serde(), Definitions.without(format.serdeProperties(), unset.keys()));
      case AlterTable.SetFileFormat set ->
          storage.withFormat(StorageClauses.format(null, set.format(), format, context.settings()));
      case AlterTable.SetLocation set ->
          storage.withLocation(Definitions.location(set.location(), context));
      case AlterTable.SetBucketing set -> storage.withBucketing(set.bucketing());
      case AlterTable.SetBucketCount set -> {
        Bucketing bucketing = storage.bucketing();
        if (bucketing == null) {
          throw Definitions.refused(table.name() + " has no buckets. CLUSTERED BY gives it some");
        }
        yield storage.withBucketing(
            new Bucketing(bucketing.columns(), set.count(), bucketing.sortedBy()));
      }
      case AlterTable.NotSorted _ ->
          storage.bucketing() == null
              ? storage
              : storage.withBucketing(
                  new Bucketing(
                      storage.bucketing().columns(), storage.bucketing().count(), List.of()));
    };
  }

  private static Storage withSerde(Storage storage, String serde, Map<String, String> properties) {
    return storage.withFormat(
        new StorageFormat(
            serde, storage.format().inputFormat(), storage.format().outputFormat(), properties));
  }
}
