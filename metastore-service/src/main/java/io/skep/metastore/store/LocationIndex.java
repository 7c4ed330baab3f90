package io.skep.metastore.store;

import io.skep.core.catalog.LocationUse;
import io.skep.metastore.sql.SqlDatabase;
import java.util.ArrayList;
import java.util.List;

/** Finds what the catalog keeps in a directory, from the indexes on locations. */
final class LocationIndex {
  private LocationIndex() {}

  static List<LocationUse> within(SqlDatabase sql, String directory) {
    String bare =
        directory.endsWith("/") ? directory.substring(0, directory.length() - 1) : directory;
    // '0' is the character after '/', so this range is everything below the directory.
    return select(
        sql,
        " WHERE x.location = ? OR (x.location >= ? AND x.location < ?)",
        List.of(bare, bare + "/", bare + "0"));
  }

  static List<LocationUse> at(SqlDatabase sql, List<String> directories) {
    return SqlDatabase.chunks(directories).stream()
        .flatMap(
            chunk ->
                select(
                    sql,
                    " WHERE x.location IN (" + SqlDatabase.placeholders(chunk.size()) + ")",
                    chunk)
                    .stream())
        .toList();
  }

  private static List<LocationUse> select(SqlDatabase sql, String where, List<String> bounds) {
    List<LocationUse> uses = new ArrayList<>();
    uses.addAll(
        sql.list(
            "SELECT location, name FROM skep_databases x" + where,
            row -> new LocationUse(row.getString(1), row.getString(2), null, List.of()),
            bounds));
    uses.addAll(
        sql.list(
            "SELECT location, database_name, name FROM skep_tables x" + where,
            row -> new LocationUse(row.getString(1), row.getString(2), row.getString(3), List.of()),
            bounds));
    uses.addAll(
        sql.list(
            "SELECT x.location, t.database_name, t.name, x.name"
                + " FROM skep_partitions x CROSS JOIN skep_tables t ON t.id = x.table_id"
                + where,
            row ->
                new LocationUse(
                    row.getString(1),
                    row.getString(2),
                    row.getString(3),
                    StoredTable.partitionValues(row.getString(4))),
            bounds));
    return uses;
  }
}
