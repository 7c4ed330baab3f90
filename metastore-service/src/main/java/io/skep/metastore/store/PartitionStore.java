package io.skep.metastore.store;

import com.google.gson.reflect.TypeToken;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.metastore.filter.PartitionMatcher;
import io.skep.metastore.json.Json;
import io.skep.metastore.sql.SqlDatabase;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The rows of one table's partitions, which are keyed by Hive's names for them. */
final class PartitionStore {
  private static final int NAME_LIMIT = 766;
  private static final String COLUMNS = "name, storage_digest, location, created, properties";
  private static final TypeToken<Map<String, String>> PROPERTIES = new TypeToken<>() {};

  private record Row(
      String name, long storageDigest, String location, long created, String properties) {
    static Row read(ResultSet row) throws SQLException {
      return new Row(
          row.getString(1), row.getLong(2), row.getString(3), row.getLong(4), row.getString(5));
    }
  }

  private final SqlDatabase sql;
  private final StoredTable table;
  private final PartitionIndex index;
  private final SharedStorages storages;

  PartitionStore(SqlDatabase sql, StoredTable table) {
    this.sql = sql;
    this.table = table;
    index = new PartitionIndex(table.table().partitionColumns());
    storages = new SharedStorages(sql, table);
  }

  /** The names of the first matches of a filter. */
  List<String> names(PartitionFilter filter, int limit) {
    if (filter.equals(PartitionFilter.ALL)) {
      return sql.strings(
          "SELECT name FROM skep_partitions WHERE table_id = ? ORDER BY name LIMIT ?",
          table.id(),
          limit);
    }
    Predicate<List<String>> matcher = PartitionMatcher.of(filter, index.columns());
    // With an ORDER BY, a database may prefer the order of the names to the index of the keys.
    Optional<PartitionIndex.Condition> condition = index.narrow(filter);
    return sql
        .strings(
            "SELECT name FROM skep_partitions WHERE table_id = ?"
                + condition.map(found -> " AND " + found.sql()).orElse(""),
            table.id(),
            condition.map(PartitionIndex.Condition::parameters).orElse(List.of()))
        .stream()
        .filter(name -> matcher.test(StoredTable.partitionValues(name)))
        .sorted(PartitionMatcher.TEXT_ORDER)
        .limit(limit)
        .toList();
  }

  List<Partition> list(PartitionFilter filter, int limit) {
    if (!filter.equals(PartitionFilter.ALL)) {
      return named(names(filter, limit));
    }
    return partitions(
        sql.list(
            "SELECT " + COLUMNS + " FROM skep_partitions WHERE table_id = ? ORDER BY name LIMIT ?",
            Row::read,
            table.id(),
            limit));
  }

  /** Those of the partitions with these names that exist. */
  List<Partition> named(List<String> names) {
    List<Row> rows = select(COLUMNS, Row::read, names.stream().distinct().toList());
    rows.sort(Comparator.comparing(Row::name, PartitionMatcher.TEXT_ORDER));
    return partitions(rows);
  }

  void add(List<Partition> partitions, boolean ifNotExists) {
    Map<String, Partition> added = new LinkedHashMap<>();
    for (Partition partition : partitions) {
      String name = table.partitionName(partition.values());
      Refusals.checkName("partition", name, NAME_LIMIT);
      if (added.putIfAbsent(name, partition) != null && !ifNotExists) {
        throw Refusals.invalid("Duplicate partitions in the list: " + name);
      }
    }
    for (String name : existing(added.keySet())) {
      if (!ifNotExists) {
        throw new SkepException(
            ErrorCode.ALREADY_EXISTS, "Partition already exists: " + name + " in " + table.name());
      }
      added.remove(name);
    }
    sql.batch(
        "INSERT INTO skep_partitions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        List.copyOf(added.entrySet()),
        entry -> {
          Partition partition = entry.getValue();
          List<String> values = partition.values();
          return Arrays.asList(
              table.id(),
              entry.getKey(),
              index.key(values, 0),
              index.key(values, 1),
              index.key(values, 2),
              storages.save(partition.storage()),
              partition.storage().location(),
              partition.created().toEpochMilli(),
              Json.write(partition.properties()));
        });
    count(added.size());
  }

  void alter(List<Partition> partitions) {
    require(partitions.stream().map(partition -> table.partitionName(partition.values())).toList());
    sql.batch(
        """
        UPDATE skep_partitions SET storage_digest = ?, location = ?, created = ?, properties = ?
        WHERE table_id = ? AND name = ?""",
        partitions,
        partition ->
            List.of(
                storages.save(partition.storage()), partition.storage().location(),
                partition.created().toEpochMilli(), Json.write(partition.properties()),
                table.id(), table.partitionName(partition.values())));
  }

  void drop(List<List<String>> values) {
    List<String> names = values.stream().map(table::partitionName).distinct().toList();
    require(names);
    for (List<String> chunk : SqlDatabase.chunks(names)) {
      String list = " IN (" + SqlDatabase.placeholders(chunk.size()) + ")";
      sql.update(
          "DELETE FROM skep_partitions WHERE table_id = ? AND name" + list, table.id(), chunk);
      sql.update(
          "DELETE FROM skep_statistics WHERE table_id = ? AND partition_name" + list,
          table.id(),
          chunk);
    }
    count(-names.size());
  }

  void require(List<String> names) {
    Set<String> found = existing(names);
    for (String name : names) {
      if (!found.contains(name)) {
        throw Refusals.missingPartition(table.name(), name);
      }
    }
  }

  /** Keeps the partitions in step with a change of their table. */
  void follow(Table changed) {
    if (table.partitionCount() == 0) {
      return;
    }
    List<Column> columns = changed.partitionColumns();
    if (!columns.stream()
        .map(Column::name)
        .toList()
        .equals(index.columns().stream().map(Column::name).toList())) {
      throw Refusals.invalid("partition keys can not be changed.");
    }
    if (!index.servesFor(columns)) {
      reindex(new PartitionIndex(columns));
    }
  }

  private void reindex(PartitionIndex changed) {
    sql.batch(
        "UPDATE skep_partitions SET key0 = ?, key1 = ?, key2 = ? WHERE table_id = ? AND name = ?",
        names(PartitionFilter.ALL, Integer.MAX_VALUE),
        name -> {
          List<String> values = StoredTable.partitionValues(name);
          return Arrays.asList(
              changed.key(values, 0),
              changed.key(values, 1),
              changed.key(values, 2),
              table.id(),
              name);
        });
  }

  private Set<String> existing(Collection<String> names) {
    return new LinkedHashSet<>(select("name", row -> row.getString(1), List.copyOf(names)));
  }

  private <T> List<T> select(String columns, SqlDatabase.RowMapper<T> mapper, List<String> names) {
    List<T> rows = new ArrayList<>();
    for (List<String> chunk : SqlDatabase.chunks(names)) {
      rows.addAll(
          sql.list(
              "SELECT %s FROM skep_partitions WHERE table_id = ? AND name IN (%s)"
                  .formatted(columns, SqlDatabase.placeholders(chunk.size())),
              mapper,
              table.id(),
              chunk));
    }
    return rows;
  }

  private List<Partition> partitions(List<Row> rows) {
    return rows.stream()
        .map(
            row ->
                new Partition(
                    StoredTable.partitionValues(row.name()),
                    storages.load(row.storageDigest(), row.location()),
                    Json.read(row.properties(), PROPERTIES),
                    Instant.ofEpochMilli(row.created())))
        .toList();
  }

  private void count(int added) {
    sql.update(
        "UPDATE skep_tables SET partition_count = partition_count + ? WHERE id = ?",
        added,
        table.id());
  }
}
