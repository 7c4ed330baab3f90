package io.skep.server;

import io.skep.core.catalog.Metastore;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.engine.Engine;
import io.skep.engine.cluster.EngineSwitch;
import io.skep.engine.duckdb.DuckDbEngine;
import io.skep.metastore.Metastores;
import io.skep.server.access.AccessSettings;
import io.skep.server.operation.AuditLog;
import io.skep.server.operation.QueryTracker;
import io.skep.server.transaction.TransactionManager;
import io.skep.warehouse.Warehouse;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.FileSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens what every session shares. */
final class ServiceStarter {
  private ServiceStarter() {}

  static Services start(Settings settings, Parts parts) {
    createStateDirectory(settings.get(CoreSettings.STATE_DIRECTORY));
    // First, because it goes on opening in the background.
    Engine engine =
        parts.add(new EngineSwitch(DuckDbEngine.start(settings), fileSettings(settings)));
    FileService files = parts.add(FileService.create(fileSettings(settings)));
    Metastore metastore = parts.add(Metastores.open(settings));
    Warehouse warehouse = parts.add(new Warehouse(settings, files, metastore)).start();
    TransactionManager transactions =
        parts.add(new TransactionManager(settings, metastore, warehouse));
    QueryTracker queries = new QueryTracker(settings);
    queries.onEnd(parts.add(new AuditLog(settings))::record);
    return new Services(settings, metastore, files, warehouse, transactions, engine, queries);
  }

  private static Settings fileSettings(Settings settings) {
    String followLinks = FileSettings.FOLLOW_LINKS.key();
    return AccessSettings.guardsServer(settings) && settings.find(followLinks).isEmpty()
        ? settings.with(followLinks, "false")
        : settings;
  }

  private static void createStateDirectory(Path directory) {
    try {
      Files.createDirectories(directory);
    } catch (IOException e) {
      throw new SkepException(
          ErrorCode.IO_ERROR,
          "Cannot make the state directory %s (%s); set SKEP_STATE_DIR".formatted(directory, e),
          e);
    }
  }
}
