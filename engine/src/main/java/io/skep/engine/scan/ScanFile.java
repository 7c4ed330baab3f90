package io.skep.engine.scan;

import io.skep.core.catalog.Storage;
import io.skep.formats.acid.AcidFormat;
import io.skep.warehouse.fs.FileEntry;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One file that a scan must read.
 *
 * @param storage that of the file's partition, or of its table
 * @param partitionValues one for each partition column, as a value of the column's type
 * @param acid reads the file if its table is fully transactional
 */
public record ScanFile(
    FileEntry entry,
    Storage storage,
    List<@Nullable Object> partitionValues,
    @Nullable AcidFormat acid)
    implements Serializable {}
