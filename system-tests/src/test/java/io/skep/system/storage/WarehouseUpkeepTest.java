package io.skep.system.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.core.catalog.Metastore;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.metastore.Metastores;
import io.skep.warehouse.Staging;
import io.skep.warehouse.Warehouse;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the warehouse deletes by itself, and what it does not. */
class WarehouseUpkeepTest {
  @TempDir Path state;

  @Test
  void tidyingDeletesExpiredTrashAndTheStagingOfDeadProcesses() throws IOException {
    Settings settings =
        Settings.DEFAULTS.with(CoreSettings.STATE_DIRECTORY.key(), state.toString());
    Path expired = file("warehouse/.skep-trash/20200101T000000Z-a/t/000000_0");
    Path recent = file("warehouse/.skep-trash/29990101T000000Z-b/t/000000_0");
    Path abandoned = file("warehouse/t/.skep-staging-dead/part-0");
    Files.writeString(file("staging/dead"), Location.of(abandoned.getParent()).text());
    try (FileService files = FileService.create(settings);
        Metastore metastore = Metastores.open(settings);
        Warehouse warehouse = new Warehouse(settings, files, metastore);
        Staging inUse = warehouse.stage(warehouse.root().child("t"))) {
      Location live = inUse.newFile("");
      files.create(live).close();

      warehouse.tidy();

      assertThat(expired).doesNotExist();
      assertThat(abandoned).doesNotExist();
      assertThat(recent).exists();
      assertThat(files.stat(live)).isPresent();
    }
  }

  private Path file(String name) throws IOException {
    Path file = state.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, "x");
  }
}
