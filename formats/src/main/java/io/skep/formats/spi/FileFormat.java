package io.skep.formats.spi;

import io.skep.core.catalog.Column;
import io.skep.formats.ReadSpec;
import io.skep.formats.WriteSpec;
import io.skep.formats.io.FileOutputBuffer;
import io.skep.warehouse.fs.FileEntry;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * The part of a format that is particular to it. Its methods may throw whatever their library does:
 * the caller names the file.
 */
public interface FileFormat {
  FileKind kind();

  default boolean isSplittable(FileEntry file, ReadSpec spec) throws IOException {
    return true;
  }

  StoredRows open(OpenSplit split) throws IOException;

  RowWriter create(FileOutputBuffer out, WriteSpec spec) throws IOException;

  default String extension(WriteSpec spec) {
    return "";
  }

  /** Checks a table's definition, and gives the columns that it really has. */
  default List<Column> define(WriteSpec spec) {
    return spec.storage().columns();
  }

  /** Why a file of the right kind plainly does not fit its table, and the cure, if it does not. */
  default Optional<String> misfit(OpenSplit file) throws IOException {
    try (StoredRows rows = open(file)) {
      rows.read();
    }
    return Optional.empty();
  }
}
