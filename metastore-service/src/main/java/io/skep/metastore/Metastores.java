package io.skep.metastore;

import io.skep.core.catalog.Metastore;
import io.skep.core.settings.Settings;
import io.skep.metastore.remote.RemoteMetastore;
import io.skep.metastore.store.SqlMetastore;

/** Opens the metastore that the settings name. */
public final class Metastores {
  private Metastores() {}

  /** Opens the metastore, first making or migrating its schema if it has to. */
  public static Metastore open(Settings settings) {
    return settings.get(MetastoreSettings.URIS).isEmpty()
        ? SqlMetastore.open(settings)
        : RemoteMetastore.open(settings);
  }
}
