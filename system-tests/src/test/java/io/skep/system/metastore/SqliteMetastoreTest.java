package io.skep.system.metastore;

import io.skep.core.catalog.Metastore;
import io.skep.core.settings.Settings;
import io.skep.metastore.Metastores;
import java.nio.file.Path;
import java.util.Map;

class SqliteMetastoreTest extends CatalogContract {
  @Override
  Metastore open(Path directory) {
    return Metastores.open(new Settings(Map.of("skep.state.dir", directory.toString())));
  }
}
