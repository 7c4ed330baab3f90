package io.skep.server.ddl;

import io.skep.core.catalog.Bucketing;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Skew;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import io.skep.core.settings.Settings;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.formats.StorageFormats;
import io.skep.hiveql.syntax.AlterTable;
import io.skep.hiveql.syntax.ColumnDefinition;
import io.skep.hiveql.syntax.ConstraintDefinition;
import io.skep.hiveql.syntax.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What a change of columns does to a table's or a partition's storage. No file is rewritten. */
final class ColumnChanges {
  /** Each can be read as any that follows it. Decimals stand between BIGINT and FLOAT. */
  private static final List<Type> NUMBERS =
      List.of(
          Primitive.TINYINT,
          Primitive.SMALLINT,
          Primitive.INT,
          Primitive.BIGINT,
          DecimalType.DEFAULT,
          Primitive.FLOAT,
          Primitive.DOUBLE);

  private final AlterTable.ColumnAction action;
  private final Table table;
  private final Settings settings;

  ColumnChanges(AlterTable.ColumnAction action, Table table, Settings settings) {
    this.action = action;
    this.table = table;
    this.settings = settings;
  }

  Storage apply(Storage storage) {
    List<Column> columns = new ArrayList<>(storage.columns());
    switch (action) {
      case AlterTable.AddColumns add -> columns.addAll(Definitions.columns(add.columns()));
      case AlterTable.ReplaceColumns replace -> {
        columns.clear();
        columns.addAll(Definitions.columns(replace.columns()));
      }
      case AlterTable.ChangeColumn change -> change(change, columns, storage.format());
      case AlterTable.DropColumn drop -> drop(drop, columns, storage.format());
      // The format takes the columns from its schema whenever storage is checked.
      case AlterTable.UpdateColumns _ -> {}
    }
    Definitions.checkColumns(columns, table.partitionColumns());
    if (settings.get(DdlSettings.REFUSE_INCOMPATIBLE_TYPES)
        && !(action instanceof AlterTable.DropColumn)) {
      checkTypes(storage.columns(), columns);
    }
    return renameKeys(storage).withColumns(columns);
  }

  /** Storage whose buckets and skew follow a renamed column. */
  Storage renameKeys(Storage storage) {
    Bucketing bucketing = storage.bucketing();
    Skew skew = storage.skew();
    return storage
        .withBucketing(
            bucketing == null
                ? null
                : new Bucketing(
                    bucketing.columns().stream().map(this::newName).toList(),
                    bucketing.count(),
                    bucketing.sortedBy().stream()
                        .map(key -> new Bucketing.SortColumn(newName(key.name()), key.ascending()))
                        .toList()))
        .withSkew(
            skew == null
                ? null
                : new Skew(
                    skew.columns().stream().map(this::newName).toList(),
                    skew.values(),
                    skew.asDirectories()));
  }

  /** The constraints that remain: none on a column that has gone, or that the change replaces. */
  List<Constraint> follow(List<Constraint> constraints, Table altered) {
    Set<String> names = Set.copyOf(Definitions.names(altered.allColumns()));
    return constraints.stream()
        .map(
            constraint ->
                action instanceof AlterTable.ChangeColumn change
                    ? ConstraintRules.afterRenaming(
                        constraint, change.oldName().name(), change.column().name().name())
                    : constraint)
        .filter(constraint -> names.containsAll(constraint.columns()) && !isReplaced(constraint))
        .toList();
  }

  List<ConstraintDefinition> newConstraints() {
    return switch (action) {
      case AlterTable.AddColumns add -> add.constraints();
      case AlterTable.ChangeColumn change -> change.constraints();
      default -> List.of();
    };
  }

  private boolean isReplaced(Constraint constraint) {
    return (constraint.kind() == Constraint.Kind.DEFAULT
            || constraint.kind() == Constraint.Kind.NOT_NULL)
        && newConstraints().stream()
            .anyMatch(
                added ->
                    added.kind().name().equals(constraint.kind().name())
                        && added.columns().stream()
                            .map(Identifier::name)
                            .toList()
                            .equals(constraint.columns()));
  }

  private String newName(String name) {
    return action instanceof AlterTable.ChangeColumn change && change.oldName().name().equals(name)
        ? change.column().name().name()
        : name;
  }

  private void change(AlterTable.ChangeColumn change, List<Column> columns, StorageFormat format) {
    int from = position(change.oldName(), columns);
    Column old = columns.remove(from);
    int to = from;
    if (change.first()) {
      to = 0;
    } else if (change.after() != null) {
      to = position(change.after(), columns) + 1;
    }
    if (to != from && StorageFormats.isOrc(format)) {
      throw Definitions.refused(
          "Reordering columns is not supported for the ORC table "
              + table.name()
              + ", whose files are read by position");
    }
    ColumnDefinition column = change.column();
    columns.add(
        to,
        new Column(
            column.name().name(),
            column.type(),
            column.comment() != null ? column.comment() : old.comment()));
  }

  private void drop(AlterTable.DropColumn drop, List<Column> columns, StorageFormat format) {
    if (drop.ifExists() && !Definitions.names(columns).contains(drop.name().name())) {
      return;
    }
    int position = position(drop.name(), columns);
    if (columns.size() == 1) {
      throw Definitions.refused("A table's only column cannot be dropped");
    }
    if (position < columns.size() - 1
        && !StorageFormats.isParquet(format)
        && !format.serde().endsWith(".JsonSerDe")) {
      throw Definitions.refused(
          "Only the last column of "
              + table.name()
              + " can be dropped: its files are read by position, so later columns would get the wrong values");
    }
    columns.remove(position);
  }

  private int position(Identifier name, List<Column> columns) {
    if (Definitions.names(table.partitionColumns()).contains(name.name())) {
      throw Definitions.invalid(
          name + " is a partition column. ALTER TABLE … PARTITION COLUMN changes its type");
    }
    return Definitions.position(name.name(), columns);
  }

  private static void checkTypes(List<Column> before, List<Column> after) {
    List<String> incompatible =
        IntStream.range(0, Math.min(before.size(), after.size()))
            .filter(i -> !converts(before.get(i).type(), after.get(i).type()))
            .mapToObj(
                i ->
                    "%s (%s to %s)"
                        .formatted(after.get(i).name(), before.get(i).type(), after.get(i).type()))
            .toList();
    if (!incompatible.isEmpty()) {
      throw Definitions.refused(
          "The following columns have types incompatible with the existing columns in their respective positions: %s. To allow it, set %s=false"
              .formatted(
                  String.join(", ", incompatible), DdlSettings.REFUSE_INCOMPATIBLE_TYPES.key()));
    }
  }

  private static boolean converts(Type from, Type to) {
    if (from.isNumeric() && to.isNumeric()) {
      return rank(from) <= rank(to);
    }
    if (to.isText()) {
      return from.isText()
          || from.isNumeric()
          || from == Primitive.DATE
          || from == Primitive.TIMESTAMP
          || from == Primitive.VOID;
    }
    return from.equals(to)
        || from == Primitive.VOID
        || (from.isText() && to == Primitive.DOUBLE)
        || (from.isComplex() && from.getClass() == to.getClass());
  }

  private static int rank(Type number) {
    return NUMBERS.indexOf(number instanceof DecimalType ? DecimalType.DEFAULT : number);
  }
}
