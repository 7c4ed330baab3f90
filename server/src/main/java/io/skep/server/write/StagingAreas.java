package io.skep.server.write;

import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.warehouse.Staging;
import io.skep.warehouse.Warehouse;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.util.HashMap;
import java.util.Map;

/**
 * One statement's staging directories: one on each volume that it writes. Safe for many threads.
 */
public final class StagingAreas implements AutoCloseable {
  private final Warehouse warehouse;
  private final Map<String, Staging> byVolume = new HashMap<>();

  public StagingAreas(Warehouse warehouse) {
    this.warehouse = warehouse;
  }

  /** A hidden name from which a file can be renamed into the directory of this storage. */
  public Location newFile(Table table, Storage storage, String extension) {
    FileService files = warehouse.files();
    Location destination = files.resolve(storage.location());
    Location top = files.resolve(table.storage().location());
    String volume = volume(destination);
    // A partition's directory may be dropped or renamed meanwhile, so the table's is preferred.
    boolean underTop =
        top.contains(destination) && (top.equals(destination) || volume(top).equals(volume));
    return staging(volume, underTop ? top : destination).newFile(extension);
  }

  @Override
  public synchronized void close() {
    byVolume.values().forEach(Staging::close);
  }

  private synchronized Staging staging(String volume, Location near) {
    return byVolume.computeIfAbsent(volume, _ -> warehouse.stage(near));
  }

  private String volume(Location location) {
    return FileErrors.call("reach", location, () -> warehouse.files().volume(location));
  }
}
