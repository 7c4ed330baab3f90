package io.skep.server.transaction;

import io.skep.core.catalog.Compaction;
import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.Transactions;
import io.skep.core.catalog.WriteIds;
import io.skep.core.task.TaskContext;
import io.skep.formats.acid.AcidFiles;
import io.skep.warehouse.Warehouse;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The right to compact and clean one table, which one server has at a time.
 *
 * @param fence throws once the right is lost, so it is run before each change to files
 */
record Duty(
    TableName table, Metastore metastore, Warehouse warehouse, TaskContext task, Runnable fence) {
  Transactions store() {
    return metastore.transactions();
  }

  FileService files() {
    return warehouse.files();
  }

  Optional<AcidPartition> partition(String name) {
    return AcidPartition.find(metastore.catalog(), table, name);
  }

  /** The committed writes, stopping short of the first that is still open. */
  WriteIds settled() {
    WriteIds now = store().committed(table);
    return new WriteIds(now.settled(), Set.of(), now.aborted());
  }

  List<Compaction> compactions(String partition, Compaction.State state) {
    return store().compactions().stream()
        .filter(
            each ->
                each.table().equals(table)
                    && each.partition().equals(partition)
                    && each.state() == state)
        .toList();
  }

  void delete(Location location) {
    fence.run();
    FileErrors.run("delete", location, () -> AcidFiles.delete(files(), location));
  }
}
