package io.skep.metastore.transfer;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.GrantTarget;
import io.skep.core.catalog.Grants;
import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.StoredFunction;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.metastore.remote.ApacheMetastore;
import io.skep.metastore.sql.SqlDatabase;
import io.skep.metastore.store.SqlMetastore;
import io.skep.warehouse.fs.FileService;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Copies a whole catalog, and no data. Each table arrives whole or not at all, and nothing that the
 * target has is replaced, so an import that was cut short is simply run again.
 */
public final class CatalogImport {
  /**
   * What an import did.
   *
   * @param present how many tables the target had already, at the same location
   * @param problems one line for each object that was left out
   */
  public record Outcome(int tables, long partitions, int present, List<String> problems) {}

  private final Metastore source;
  private final SqlMetastore target;
  private final WriteIdImport writeIds;
  private final Map<GrantTarget, List<Grants.Entry>> grants;
  private final List<TableName> copied = new ArrayList<>();
  private final List<TableName> present = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();

  private CatalogImport(Metastore source, SqlMetastore target, FileService files) {
    this.source = source;
    this.target = target;
    writeIds = new WriteIdImport(source, target.transactions(), files);
    grants = source.grants().all().stream().collect(Collectors.groupingBy(Grants.Entry::on));
  }

  /** Copies these databases, or all if none is named. */
  public static Outcome run(
      Metastore source, SqlMetastore target, FileService files, List<String> databases) {
    return new CatalogImport(source, target, files)
        .copy(databases.isEmpty() ? source.catalog().databaseNames() : databases);
  }

  private Outcome copy(List<String> databases) {
    copyRoles();
    for (String name : databases) {
      Database database = source.catalog().database(name);
      attempt("database " + name, () -> copyDatabase(database));
    }
    // Last, since a foreign key needs its parent.
    Stream.concat(copied.stream(), present.stream())
        .forEach(table -> attempt("the constraints of " + table, () -> copyConstraints(table)));
    long partitions = copied.stream().mapToLong(target.catalog()::partitionCount).sum();
    return new Outcome(copied.size(), partitions, present.size(), List.copyOf(problems));
  }

  private void copyRoles() {
    List<String> known = target.grants().roles();
    source.grants().roles().stream()
        .filter(role -> !known.contains(role))
        .forEach(target.grants()::createRole);
    for (Grants.Membership membership : source.grants().memberships()) {
      attempt(
          "the role " + membership.role() + " of " + membership.member(),
          () -> target.grants().grantRoles(List.of(membership)));
    }
    for (GrantTarget on : grants.keySet()) {
      if (on instanceof GrantTarget.ServerTarget || on instanceof GrantTarget.LocationTarget) {
        attempt("the grants on " + on, () -> copyGrants(on));
      }
    }
  }

  private void copyDatabase(Database database) {
    String name = database.name();
    boolean isNew = target.catalog().findDatabase(name).isEmpty();
    if (isNew
        || (name.equals(Database.DEFAULT_NAME) && target.catalog().tableNames(name).isEmpty())) {
      target
          .database()
          .change(
              () -> {
                apply(
                    isNew
                        ? new CatalogChange.CreateDatabase(database)
                        : new CatalogChange.AlterDatabase(database));
                copyGrants(new GrantTarget.DatabaseTarget(name));
              });
    }
    for (StoredFunction function : source.catalog().functions(name)) {
      if (target.catalog().findFunction(name, function.name()).isEmpty()) {
        attempt(
            "function " + name + "." + function.name(),
            () -> apply(new CatalogChange.CreateFunction(function)));
      }
    }
    for (String table : source.catalog().tableNames(name)) {
      attempt(
          name + "." + table,
          () -> source.catalog().findTable(new TableName(name, table)).ifPresent(this::copyTable));
    }
  }

  private void copyTable(Table table) {
    TableName name = table.name();
    Optional<Table> existing = target.catalog().findTable(name);
    if (existing.isPresent()) {
      if (!existing.get().storage().location().equals(table.storage().location())) {
        throw new SkepException(
            ErrorCode.ALREADY_EXISTS, "another table of this name is here already");
      }
      present.add(name);
      return;
    }
    target
        .database()
        .change(
            () -> {
              apply(new CatalogChange.CreateTable(table));
              copyGrants(new GrantTarget.TableTarget(name));
              copyStatistics(name, List.of());
              writeIds.copy(table);
              if (table.isPartitioned()) {
                SqlDatabase.chunks(source.catalog().partitionValues(name, PartitionFilter.ALL))
                    .forEach(values -> copyPartitions(table, values));
              }
            });
    copied.add(name);
  }

  private void copyPartitions(Table table, List<List<String>> values) {
    List<Partition> partitions = source.catalog().partitionsByValues(table.name(), values);
    apply(new CatalogChange.AddPartitions(table.name(), partitions, false));
    for (Partition partition : partitions) {
      writeIds.checkCompactions(table, partition.storage());
      // Hive is slow to answer, so it is asked only where it says that it has statistics.
      if (!(source instanceof ApacheMetastore)
          || partition
              .properties()
              .getOrDefault("COLUMN_STATS_ACCURATE", "")
              .contains("COLUMN_STATS")) {
        copyStatistics(table.name(), partition.values());
      }
    }
  }

  private void copyStatistics(TableName table, List<String> partition) {
    List<ColumnStatistics> statistics = source.catalog().columnStatistics(table, partition);
    if (!statistics.isEmpty()) {
      apply(new CatalogChange.SetColumnStatistics(table, partition, statistics));
    }
  }

  private void copyConstraints(TableName table) {
    Set<String> known =
        target.catalog().constraints(table).stream()
            .map(Constraint::name)
            .collect(Collectors.toSet());
    List<Constraint> missing =
        source.catalog().constraints(table).stream()
            .filter(constraint -> !known.contains(constraint.name()))
            .toList();
    if (!missing.isEmpty()) {
      apply(new CatalogChange.AddConstraints(table, missing));
    }
  }

  private void copyGrants(GrantTarget on) {
    target.grants().grant(grants.getOrDefault(on, List.of()));
  }

  private void apply(CatalogChange change) {
    target.catalog().apply(List.of(change));
  }

  private void attempt(String what, Runnable work) {
    try {
      work.run();
    } catch (SkepException e) {
      // A metastore that is down would fail every later object too, and slowly.
      if (e.getCause() instanceof org.apache.thrift.transport.TTransportException
          || e.getCause() instanceof SQLException) {
        throw e;
      }
      problems.add("Left out " + what + ": " + e.getMessage());
    }
  }
}
