package io.skep.formats.parquet;

import static java.util.Objects.requireNonNull;

import io.skep.formats.io.FileInput;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import java.io.IOException;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;

/**
 * Remembers what matters in the footers that were read, so that a query over thousands of files
 * need not read them all again. A file is known by its name, size and time, so a new one is never
 * taken for an old one. Safe for use by many threads.
 */
final class FooterDigests {
  private static final int MAX_FILES = 200_000;
  private static final int MAX_KINDS = 1000;

  /** Longer properties are other programs' copies of the schema, or notes on one file. */
  private static final int MAX_PROPERTY_LENGTH = 128;

  private static final Set<CompressionCodec> COMMON_CODECS =
      EnumSet.of(
          CompressionCodec.UNCOMPRESSED,
          CompressionCodec.SNAPPY,
          CompressionCodec.GZIP,
          CompressionCodec.ZSTD,
          CompressionCodec.LZ4_RAW);

  /** What the files of one writer and schema have in common. Equal traits are one object. */
  static final class Traits {
    /** It has no row groups. */
    final Footer footer;

    /** The columns whose codec not every reader has. */
    final Set<Integer> rareCodecs;

    /** The columns that may hold dates from before the Gregorian calendar. */
    final Set<Integer> earlyDays;

    private Traits(Key key) {
      footer =
          new Footer(key.metadata(), SchemaNode.parse(requireNonNull(key.metadata().getSchema())));
      rareCodecs = key.rareCodecs();
      earlyDays = key.earlyDays();
    }
  }

  record Digest(long rows, Traits traits) {}

  private record Key(FileMetaData metadata, Set<Integer> rareCodecs, Set<Integer> earlyDays) {}

  private final Map<FileEntry, Digest> files = new ConcurrentHashMap<>();
  private final Map<Key, Traits> kinds = new ConcurrentHashMap<>();

  Digest get(FileEntry file, FileService service) throws IOException {
    Digest digest = files.get(file);
    if (digest == null) {
      if (files.size() >= MAX_FILES || kinds.size() >= MAX_KINDS) {
        files.clear();
        kinds.clear();
      }
      try (FileInput input = FileInput.open(service, file)) {
        Footer footer = Footer.read(input);
        digest = new Digest(footer.rowCount(), kinds.computeIfAbsent(key(footer), Traits::new));
      }
      files.put(file, digest);
    }
    return digest;
  }

  private static Key key(Footer footer) {
    Set<Integer> rareCodecs = new HashSet<>();
    Set<Integer> earlyDays = new HashSet<>();
    List<SchemaElement> schema = requireNonNull(footer.metadata().getSchema());
    List<SchemaElement> leaves = schema.stream().skip(1).filter(SchemaElement::isSetType).toList();
    for (RowGroup group : footer.rowGroups()) {
      for (int column = 0; column < group.getColumnsSize(); column++) {
        ColumnMetaData chunk = Footer.chunk(group, column);
        if (!COMMON_CODECS.contains(chunk.getCodec())) {
          rareCodecs.add(column);
        }
        if (leaves.get(column).getConverted_type() == ConvertedType.DATE
            && !ChunkStatistics.hasOnlyGregorianDays(chunk)) {
          earlyDays.add(column);
        }
      }
    }
    List<KeyValue> properties =
        Objects.requireNonNullElse(footer.metadata().getKey_value_metadata(), List.<KeyValue>of())
            .stream()
            .filter(entry -> Objects.toString(entry.getValue()).length() <= MAX_PROPERTY_LENGTH)
            .toList();
    FileMetaData metadata = new FileMetaData(1, schema, 0, List.of());
    metadata.setCreated_by(footer.createdBy()).setKey_value_metadata(properties);
    return new Key(metadata, rareCodecs, earlyDays);
  }
}
