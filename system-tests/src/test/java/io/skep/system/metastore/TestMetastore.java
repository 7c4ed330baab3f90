package io.skep.system.metastore;

import io.skep.core.settings.Settings;
import io.skep.metastore.service.MetastoreServer;
import io.skep.metastore.store.SqlMetastore;
import io.skep.warehouse.Warehouse;
import io.skep.warehouse.fs.FileService;
import java.nio.file.Path;
import java.util.Map;

/** The metastore's service in the test's own JVM, on a free port. */
public final class TestMetastore implements AutoCloseable {
  private final SqlMetastore store;
  private final FileService files;
  private final Warehouse warehouse;
  private final MetastoreServer server;

  public TestMetastore(Path state, Map<String, String> overrides) {
    Settings settings =
        new Settings(Map.of("skep.state.dir", state.toString(), "hive.metastore.port", "0"))
            .with(overrides);
    store = SqlMetastore.open(settings);
    files = FileService.create(settings);
    warehouse = new Warehouse(settings, files, store);
    server = new MetastoreServer(settings, store, warehouse);
  }

  public String uri() {
    return server.uri();
  }

  public SqlMetastore store() {
    return store;
  }

  @Override
  public void close() {
    server.close();
    warehouse.close();
    store.close();
    files.close();
  }
}
