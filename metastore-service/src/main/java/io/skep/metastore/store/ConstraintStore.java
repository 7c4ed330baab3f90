package io.skep.metastore.store;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.metastore.json.Json;
import io.skep.metastore.sql.SqlDatabase;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows of constraints, which follow their tables and columns through every change. */
final class ConstraintStore {
  private static final int NAME_LIMIT = 400;

  private record Owned(long tableId, TableName table, Constraint constraint) {}

  private final SqlDatabase sql;
  private final TableStore tables;

  ConstraintStore(SqlDatabase sql, TableStore tables) {
    this.sql = sql;
    this.tables = tables;
  }

  List<Constraint> list(TableName table) {
    return sql.documents(
        """
        SELECT c.document FROM skep_constraints c JOIN skep_tables t ON t.id = c.table_id
        WHERE t.database_name = ? AND t.name = ? ORDER BY c.name
        """,
        Constraint.class,
        table.database(),
        table.table());
  }

  Map<TableName, List<Constraint>> referringKeys(StoredTable parent) {
    return referring(parent).stream()
        .collect(
            Collectors.groupingBy(
                Owned::table,
                LinkedHashMap::new,
                Collectors.mapping(Owned::constraint, Collectors.toList())));
  }

  void add(StoredTable table, List<Constraint> added) {
    Set<String> names = new HashSet<>();
    boolean hasPrimaryKey = false;
    for (Constraint constraint :
        Stream.concat(list(table.name()).stream(), added.stream()).toList()) {
      if (!names.add(key(constraint.name()))) {
        throw Refusals.exists("Constraint name " + constraint.name());
      }
      if (constraint.kind() == Constraint.Kind.PRIMARY_KEY) {
        if (hasPrimaryKey) {
          throw Refusals.exists("A primary key of " + table.name());
        }
        hasPrimaryKey = true;
      }
    }
    checkColumns(
        table, added.stream().flatMap(constraint -> constraint.columns().stream()).toList());
    added.forEach(constraint -> insert(table, constraint));
  }

  private void insert(StoredTable table, Constraint constraint) {
    Refusals.checkName("constraint", constraint.name(), NAME_LIMIT);
    Long parentId = null;
    if (constraint.reference() != null) {
      StoredTable parent = tables.get(constraint.reference().table());
      checkColumns(parent, constraint.reference().columns());
      parentId = parent.id();
    }
    sql.update(
        "INSERT INTO skep_constraints VALUES (?, ?, ?, ?)",
        table.id(),
        key(constraint.name()),
        parentId,
        Json.write(constraint));
  }

  void drop(StoredTable table, String name) {
    if (!delete(table.id(), name)) {
      throw Refusals.invalid(
          "The constraint: %s does not exist for the associated table: %s"
              .formatted(name, table.name()));
    }
  }

  /** Follows a table's new name and columns. A constraint on a dropped column is dropped. */
  void follow(StoredTable old, Table changed) {
    Map<String, String> names = newColumnNames(old.table(), changed);
    for (Constraint constraint : list(changed.name())) {
      replace(
          old.id(), constraint, renamed(constraint.columns(), names).map(constraint::withColumns));
    }
    for (Owned key : referring(old)) {
      Constraint constraint = key.constraint();
      replace(
          key.tableId(),
          constraint,
          renamed(requireNonNull(constraint.reference()).columns(), names)
              .map(
                  columns ->
                      constraint.withReference(new Constraint.Reference(changed.name(), columns))));
    }
  }

  private List<Owned> referring(StoredTable parent) {
    return sql.list(
        """
        SELECT t.id, t.database_name, t.name, c.document
        FROM skep_constraints c JOIN skep_tables t ON t.id = c.table_id
        WHERE c.parent_id = ? ORDER BY t.database_name, t.name, c.name
        """,
        row ->
            new Owned(
                row.getLong(1),
                new TableName(row.getString(2), row.getString(3)),
                Json.read(row.getString(4), Constraint.class)),
        parent.id());
  }

  private void replace(long tableId, Constraint old, Optional<Constraint> changed) {
    if (changed.isEmpty()) {
      delete(tableId, old.name());
    } else if (!changed.get().equals(old)) {
      sql.update(
          "UPDATE skep_constraints SET document = ? WHERE table_id = ? AND name = ?",
          Json.write(changed.get()),
          tableId,
          key(old.name()));
    }
  }

  private boolean delete(long tableId, String name) {
    return sql.update(
            "DELETE FROM skep_constraints WHERE table_id = ? AND name = ?", tableId, key(name))
        > 0;
  }

  /** Each surviving column's new name. When one name goes and one comes, that is a renaming. */
  private static Map<String, String> newColumnNames(Table old, Table changed) {
    Set<String> before = columnNames(old);
    Set<String> after = columnNames(changed);
    Map<String, String> names = new HashMap<>();
    before.stream().filter(after::contains).forEach(name -> names.put(name, name));
    before.removeAll(names.keySet());
    after.removeAll(names.keySet());
    if (before.size() == 1 && after.size() == 1) {
      names.put(before.iterator().next(), after.iterator().next());
    }
    return names;
  }

  private static Optional<List<String>> renamed(List<String> columns, Map<String, String> names) {
    List<String> kept =
        columns.stream()
            .map(ConstraintStore::key)
            .filter(names::containsKey)
            .map(name -> requireNonNull(names.get(name)))
            .toList();
    return kept.size() == columns.size() ? Optional.of(kept) : Optional.empty();
  }

  private static void checkColumns(StoredTable table, List<String> columns) {
    Set<String> known = columnNames(table.table());
    for (String column : columns) {
      if (!known.contains(key(column))) {
        throw new SkepException(
            ErrorCode.COLUMN_NOT_FOUND, "Column " + column + " not found in " + table.name());
      }
    }
  }

  private static Set<String> columnNames(Table table) {
    return table.allColumns().stream()
        .map(column -> key(column.name()))
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
