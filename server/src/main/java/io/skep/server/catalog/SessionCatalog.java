package io.skep.server.catalog;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.LocationUse;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.StoredFunction;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.server.Services;
import io.skep.server.access.Rights;
import io.skep.server.access.VisibleCatalog;
import io.skep.server.session.Session;
import io.skep.warehouse.fs.Location;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The metastore's catalog, with a session's temporary tables and {@code information_schema}. */
public final class SessionCatalog implements Catalog {
  private final VisibleCatalog shared;
  private final TemporaryTables temporary;
  private final @Nullable TableName arriving;

  private SessionCatalog(
      VisibleCatalog shared, TemporaryTables temporary, @Nullable TableName arriving) {
    this.shared = shared;
    this.temporary = temporary;
    this.arriving = arriving;
  }

  public static SessionCatalog of(Session session, Services services) {
    return new SessionCatalog(
        new VisibleCatalog(services.metastore().catalog(), Rights.of(session, services)),
        session.state(TemporaryTables.class, () -> new TemporaryTables(services.warehouse())),
        null);
  }

  /** The view in which this name is a temporary table's, for a statement that makes it so. */
  public SessionCatalog withTemporary(TableName name) {
    return new SessionCatalog(shared, temporary, name);
  }

  /** The catalog without this session's temporary tables, and with nothing hidden from its user. */
  public Catalog permanent() {
    return shared.all();
  }

  public Rights rights() {
    return shared.rights();
  }

  public boolean isTemporary(TableName name) {
    return name.equals(arriving) || temporary.find(name).isPresent();
  }

  /** A directory for a temporary table, which goes when the session does. */
  public Location newTemporaryLocation() {
    return temporary.newLocation();
  }

  public boolean isTemporaryLocation(Location location) {
    return temporary.holds(location);
  }

  @Override
  public List<String> databaseNames() {
    return shared.databaseNames();
  }

  @Override
  public Optional<Database> findDatabase(String name) {
    return shared.findDatabase(name).or(() -> InformationSchema.database(name));
  }

  @Override
  public List<String> tableNames(String database) {
    if (isInformationSchema(database)) {
      return InformationSchema.viewNames();
    }
    return Stream.concat(
            shared.tableNames(database).stream(),
            temporary.in(database).stream().map(table -> table.name().table()))
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  public List<Table> tables(String database) {
    if (isInformationSchema(database)) {
      return tableNames(database).stream()
          .flatMap(name -> InformationSchema.view(name, shared).stream())
          .toList();
    }
    SortedMap<String, Table> tables = new TreeMap<>();
    Stream.concat(shared.tables(database).stream(), temporary.in(database).stream())
        .forEach(table -> tables.put(table.name().table(), table));
    return List.copyOf(tables.values());
  }

  @Override
  public Optional<Table> findTable(TableName name) {
    if (isTemporary(name)) {
      return temporary.find(name).map(TemporaryTable::table);
    }
    return isInformationSchema(name.database())
        ? InformationSchema.view(name.table(), shared)
        : shared.findTable(name);
  }

  @Override
  public List<List<String>> partitionValues(TableName table, PartitionFilter filter) {
    return temporary
        .find(table)
        .map(own -> own.partitions(filter).stream().map(Partition::values).toList())
        .orElseGet(() -> shared.partitionValues(table, filter));
  }

  @Override
  public List<Partition> partitions(TableName table, PartitionFilter filter) {
    return temporary
        .find(table)
        .map(own -> own.partitions(filter))
        .orElseGet(() -> shared.partitions(table, filter));
  }

  @Override
  public List<Partition> partitionsByValues(TableName table, List<List<String>> values) {
    return temporary
        .find(table)
        .map(own -> own.partitions(values))
        .orElseGet(() -> shared.partitionsByValues(table, values));
  }

  @Override
  public long partitionCount(TableName table) {
    return temporary
        .find(table)
        .map(TemporaryTable::partitionCount)
        .orElseGet(() -> shared.partitionCount(table));
  }

  @Override
  public List<Constraint> constraints(TableName table) {
    return isTemporary(table)
        ? temporary.find(table).map(TemporaryTable::constraints).orElse(List.of())
        : shared.constraints(table);
  }

  @Override
  public Map<TableName, List<Constraint>> referringKeys(TableName parent) {
    return isTemporary(parent) ? Map.of() : shared.referringKeys(parent);
  }

  @Override
  public List<ColumnStatistics> columnStatistics(TableName table, List<String> partitionValues) {
    if (isInformationSchema(table.database())) {
      return List.of();
    }
    return temporary
        .find(table)
        .map(own -> own.statistics(partitionValues))
        .orElseGet(() -> shared.columnStatistics(table, partitionValues));
  }

  @Override
  public List<StoredFunction> functions(String database) {
    return shared.functions(database);
  }

  @Override
  public Optional<StoredFunction> findFunction(String database, String name) {
    return shared.findFunction(database, name);
  }

  @Override
  public List<LocationUse> locationUses(String directory) {
    return shared.locationUses(directory);
  }

  @Override
  public boolean isTemporary(CatalogChange change) {
    return TemporaryTables.subject(change).filter(this::isTemporary).isPresent();
  }

  @Override
  public void apply(List<CatalogChange> changes) {
    Map<Boolean, List<CatalogChange>> split =
        changes.stream().collect(Collectors.partitioningBy(this::isTemporary));
    shared.apply(requireNonNull(split.get(false)));
    temporary.apply(requireNonNull(split.get(true)));
  }

  /** A real database of this name, such as one that Hive's schema tool made, is left to show. */
  private boolean isInformationSchema(String database) {
    return InformationSchema.database(database).isPresent()
        && shared.findDatabase(database).isEmpty();
  }
}
