package io.skep.formats.acid;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** The names of what lies inside a base or a delta. */
public final class AcidFiles {
  /** Tells other engines that updates are split into a delete and an insert. */
  private static final String VERSION = "_orc_acid_version";

  /** Marks a base that compaction wrote, as against INSERT OVERWRITE. */
  static final String METADATA = "_metadata_acid";

  /** Marks a directory that compaction is still filling, where it cannot be renamed into place. */
  public static final String INCOMPLETE = "_incomplete";

  private static final String BUCKET_PREFIX = "bucket_";

  private AcidFiles() {}

  public static String bucketName(int bucket) {
    return String.format(Locale.ROOT, "%s%05d", BUCKET_PREFIX, bucket);
  }

  /** Writes the small files that describe a directory, which also makes an empty one exist. */
  public static void describe(FileService files, Location directory, boolean compactedBase)
      throws IOException {
    if (compactedBase) {
      write(
          files,
          directory.child(METADATA),
          "{\"thisFileVersion\":\"0\",\"dataFormat\":\"compacted\"}");
      files.sync(directory.child(METADATA));
    }
    write(files, directory.child(VERSION), "2");
  }

  /** Deletes a directory so that what is left after a crash is never taken for a whole one. */
  public static void delete(FileService files, Location directory) throws IOException {
    Location marker = directory.child(INCOMPLETE);
    if (!files.movesAtomically(directory) && files.stat(marker).isPresent()) {
      for (FileEntry file : files.list(directory)) {
        if (!file.location().equals(marker)) {
          files.delete(file.location());
        }
      }
    }
    files.delete(directory);
  }

  /** Whether a file of a fully transactional table has row ids, which a loaded file has not. */
  static boolean hasRowIds(FileEntry file) {
    return file.location().name().startsWith(BUCKET_PREFIX);
  }

  /** Whether a file holds rows. Hive's streaming writer notes lengths in files beside them. */
  static boolean isData(FileEntry file) {
    String name = file.location().name();
    return !DataFiles.isHidden(name) && !name.endsWith("_flush_length");
  }

  private static void write(FileService files, Location file, String text) throws IOException {
    try (OutputStream out = files.create(file)) {
      out.write(text.getBytes(UTF_8));
    }
  }
}
