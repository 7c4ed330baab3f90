package io.skep.server;

import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Metastore;
import io.skep.core.settings.Settings;
import io.skep.engine.Engine;
import io.skep.server.access.Rights;
import io.skep.server.operation.Caller;
import io.skep.server.operation.QueryTracker;
import io.skep.server.transaction.TransactionManager;
import io.skep.transport.security.SecuritySettings;
import io.skep.warehouse.Warehouse;
import io.skep.warehouse.fs.FileService;
import java.util.function.Predicate;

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
    TransactionManager transactions,
    Engine engine,
    QueryTracker queries) {
  /** The services for one user's statements: with doAs on, they reach HDFS as that user. */
  public Services forUser(String user) {
    if (!settings.get(ServerSettings.DO_AS)) {
      return this;
    }
    Warehouse own = warehouse.asUser(user);
    return new Services(settings, metastore, own.files(), own, transactions, engine, queries);
  }

  /** Whose statements a user may see and stop: their own, or as an admin or with no logins, all. */
  public Predicate<Caller> visibleTo(String user) {
    boolean all =
        !SecuritySettings.authenticates(settings)
            || Rights.ofAllRoles(Grantee.user(user), this).isUnrestricted();
    return caller -> all || caller.user().equals(user);
  }
}
