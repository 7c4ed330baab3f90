package io.skep.metastore.service;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.StoredFunction;
import io.skep.core.catalog.Table;
import io.skep.metastore.filter.Wildcards;
import io.skep.metastore.hive.CatalogStructs;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.HiveNames;
import io.skep.thrift.metastore.AlterDatabaseRequest;
import io.skep.thrift.metastore.CreateDatabaseRequest;
import io.skep.thrift.metastore.DatabaseCalls;
import io.skep.thrift.metastore.DropDatabaseRequest;
import io.skep.thrift.metastore.GetDatabaseObjectsRequest;
import io.skep.thrift.metastore.GetDatabaseObjectsResponse;
import io.skep.thrift.metastore.GetDatabaseRequest;
import io.skep.thrift.metastore.HmsDatabase;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hive's calls on databases. */
final class DatabaseHandler implements DatabaseCalls.Iface {
  private final Backend backend;

  DatabaseHandler(Backend backend) {
    this.backend = backend;
  }

  @Override
  public void create_database(HmsDatabase struct) {
    Database given =
        backend.structs().toDatabase(struct.setCreateTime(Fields.seconds(Instant.now())));
    Database database =
        given.location().isEmpty()
            ? given.withLocation(backend.warehouse().databaseLocation(given.name()).text())
            : given;
    backend.changeDatabase(database.name(), change -> change.createDatabase(database));
  }

  @Override
  public void create_database_req(CreateDatabaseRequest request) {
    create_database(
        new HmsDatabase()
            .setName(request.getDatabaseName())
            .setDescription(request.getDescription())
            .setLocationUri(request.getLocationUri())
            .setManagedLocationUri(request.getManagedLocationUri())
            .setParameters(request.getParameters())
            .setOwnerName(request.getOwnerName())
            .setOwnerType(request.getOwnerType()));
  }

  @Override
  public HmsDatabase get_database(@Nullable String name) {
    return CatalogStructs.toStruct(database(name));
  }

  @Override
  public HmsDatabase get_database_req(GetDatabaseRequest request) {
    return get_database(request.getName());
  }

  @Override
  public List<String> get_databases(@Nullable String pattern) {
    return get_all_databases().stream()
        .filter(Wildcards.names(HiveNames.withoutCatalog(pattern)))
        .toList();
  }

  @Override
  public GetDatabaseObjectsResponse get_databases_req(GetDatabaseObjectsRequest request) {
    return new GetDatabaseObjectsResponse(
        get_databases(request.getPattern()).stream()
            .flatMap(name -> backend.catalog().findDatabase(name).stream())
            .map(CatalogStructs::toStruct)
            .toList());
  }

  @Override
  public List<String> get_all_databases() {
    return backend.catalog().databaseNames();
  }

  @Override
  public void alter_database(@Nullable String name, @Nullable HmsDatabase struct) {
    Database old = database(name);
    Database given =
        backend.structs().toDatabase(Fields.required(struct, "The database").setName(old.name()));
    backend.apply(
        new CatalogChange.AlterDatabase(
            given.location().isEmpty() ? given.withLocation(old.location()) : given));
  }

  @Override
  public void alter_database_req(AlterDatabaseRequest request) {
    alter_database(request.getOldDbName(), request.getNewDb());
  }

  @Override
  public void drop_database(@Nullable String name, boolean deleteData, boolean cascade) {
    backend.changeDatabase(
        HiveNames.database(name),
        change -> {
          Database database = database(name);
          List<Table> tables = backend.catalog().tables(database.name());
          List<StoredFunction> functions = backend.catalog().functions(database.name());
          boolean refused =
              database.name().equals(Database.DEFAULT_NAME)
                  || (!cascade && !(tables.isEmpty() && functions.isEmpty()));
          if (refused) {
            // With nothing else planned, the store says why and no file moves.
            change.apply(new CatalogChange.DropDatabase(database.name()));
            return;
          }
          functions.forEach(
              function ->
                  change.apply(new CatalogChange.DropFunction(database.name(), function.name())));
          if (deleteData) {
            tables.forEach(table -> change.dropTable(table, false));
            change.dropDatabase(database);
          } else {
            tables.forEach(table -> change.apply(new CatalogChange.DropTable(table.name())));
            change.apply(new CatalogChange.DropDatabase(database.name()));
          }
        });
  }

  @Override
  public void drop_database_req(DropDatabaseRequest request) {
    if (!request.isIgnoreUnknownDb()
        || backend.catalog().findDatabase(HiveNames.database(request.getName())).isPresent()) {
      drop_database(request.getName(), request.isDeleteData(), request.isCascade());
    }
  }

  private Database database(@Nullable String name) {
    return backend.catalog().database(HiveNames.database(name));
  }
}
