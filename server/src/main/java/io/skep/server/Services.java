package io.skep.server;

import io.skep.core.catalog.Metastore;
import io.skep.core.settings.Settings;
import io.skep.engine.Engine;
import io.skep.server.operation.QueryTracker;
import io.skep.transport.security.SecuritySettings;
import io.skep.warehouse.Warehouse;
import io.skep.warehouse.fs.FileService;

/**
 * What every session shares.
 *
 * @param settings the server's own; a statement reads its task's
 */
public record Services(
    Settings settings,
    Metastore metastore,
    FileService files,
    Warehouse warehouse,
    Engine engine,
    QueryTracker queries) {
  /** Whether this user may see and stop everyone's statements. With authentication off, all may. */
  public boolean isOperator(String user) {
    return !SecuritySettings.authenticates(settings)
        || settings.get(SecuritySettings.ADMINS).contains(user);
  }
}
