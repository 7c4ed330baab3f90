package io.skep.formats.acid;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.WriteIds;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The files that a scan reads in the directory of one table or partition.
 *
 * @param acid reads the files of a fully transactional table; null where they simply hold rows
 */
public record TableFiles(List<FileEntry> files, @Nullable AcidFormat acid) {
  /** Lists a directory. A transactional table must have a snapshot. */
  public static TableFiles list(
      Table table, Storage storage, Map<TableName, WriteIds> snapshots, FileService files) {
    Location directory = files.resolve(storage.location());
    if (!table.isTransactional()) {
      return new TableFiles(DataFiles.list(files, directory), null);
    }
    WriteIds snapshot = requireNonNull(snapshots.get(table.name()), "snapshot");
    AcidListing.Selection selection = new AcidListing(files, directory).select(snapshot);
    return new TableFiles(
        selection.dataFiles(), table.isInsertOnly() ? null : new AcidFormat(selection, snapshot));
  }
}
