package io.skep.metastore.store;

import io.skep.core.catalog.Database;
import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Grants;
import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.lease.LeasedJournal;
import io.skep.metastore.lease.Leases;
import io.skep.metastore.lease.SqlLeases;
import io.skep.metastore.sql.Schema;
import io.skep.metastore.sql.SqlDatabase;
import io.skep.metastore.txn.SqlTransactions;
import io.skep.warehouse.WarehouseSettings;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.util.Map;

/** A metastore that this process keeps in SQLite or MySQL, perhaps along with other processes. */
public final class SqlMetastore implements Metastore {
  private final SqlDatabase database;
  private final SqlCatalog catalog;
  private final SqlLeases leases;
  private final LeasedJournal journal;
  private final SqlTransactions transactions;
  private final Grants grants;

  private SqlMetastore(SqlDatabase database, Settings settings) {
    this.database = database;
    catalog = new SqlCatalog(database);
    transactions = new SqlTransactions(database);
    grants = new SqlGrants(database);
    leases = new SqlLeases(database, catalog);
    journal = new LeasedJournal(leases, settings.get(MetastoreSettings.LEASE_TIMEOUT));
  }

  public static SqlMetastore open(Settings settings) {
    SqlDatabase database = new SqlDatabase(settings);
    try {
      new Schema(database).migrate();
      DatabaseStore databases = new DatabaseStore(database);
      if (!databases.exists(Database.DEFAULT_NAME)) {
        databases.createIfAbsent(defaultDatabase(settings));
      }
      return new SqlMetastore(database, settings);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  private static Database defaultDatabase(Settings settings) {
    Location location;
    try (FileService files = FileService.create(settings)) {
      location = WarehouseSettings.directory(settings, files);
    }
    return new Database(
        Database.DEFAULT_NAME,
        "Default Hive database",
        location.text(),
        "public",
        Map.of(),
        Map.of(Grantee.OWNER_KIND, "ROLE"));
  }

  public SqlDatabase database() {
    return database;
  }

  public Leases leases() {
    return leases;
  }

  @Override
  public SqlCatalog catalog() {
    return catalog;
  }

  @Override
  public WriteJournal journal() {
    return journal;
  }

  @Override
  public SqlTransactions transactions() {
    return transactions;
  }

  @Override
  public Grants grants() {
    return grants;
  }

  @Override
  public void close() {
    journal.close();
    database.close();
  }
}
