package io.skep.formats.orc;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.formats.FormatSettings;
import io.skep.formats.WriteSpec;
import io.skep.formats.io.FileOutputBuffer;
import io.skep.formats.spi.FileFormat;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import io.skep.formats.spi.RowWriter;
import io.skep.formats.spi.StoredRows;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * STORED AS ORC.
 *
 * @param events whether the files hold a transactional table's events, as {@link AcidEvents} says
 */
public record OrcFormat(boolean events) implements FileFormat {
  @Override
  public FileKind kind() {
    return FileKind.ORC;
  }

  @Override
  public StoredRows open(OpenSplit split) throws IOException {
    return new OrcRows(split, events);
  }

  @Override
  public RowWriter create(FileOutputBuffer out, WriteSpec spec) throws IOException {
    return new OrcRowWriter(out, FormatOptions.of(spec), events);
  }

  @Override
  public List<Column> define(WriteSpec spec) {
    String _ = codec(FormatOptions.of(spec));
    return spec.storage().columns();
  }

  static String codec(FormatOptions options) {
    String name = options.get(FormatSettings.ORC_COMPRESSION);
    name = name.isBlank() ? options.get(FormatSettings.OLD_ORC_COMPRESSION) : name;
    name = name.isBlank() ? "ZLIB" : name.strip().toUpperCase(Locale.ROOT);
    List<String> codecs = List.of("NONE", "ZLIB", "SNAPPY", "ZSTD", "LZ4", "LZO");
    if (!codecs.contains(name)) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING,
          "Unknown ORC codec " + name + ". The codecs are " + String.join(", ", codecs));
    }
    return name;
  }

  @Override
  public Optional<String> misfit(OpenSplit file) throws IOException {
    List<String> stored;
    try (ChunkCodec codec = new ChunkCodec()) {
      stored = OrcTail.read(file.input(), codec).footer().getTypes(0).getFieldNamesList();
    }
    List<String> wanted = file.options().columns().stream().map(Column::name).toList();
    for (int i = 0; file.options().get(FormatSettings.ORC_BY_POSITION) && i < stored.size(); i++) {
      int position = wanted.indexOf(stored.get(i).toLowerCase(Locale.ROOT));
      if (position >= 0 && position != i && !OrcSchema.isInternalName(stored.get(i))) {
        return Optional.of(
            "its column %d is %s, which is the table's column %d, and ORC is read by position. Give the table the property %s=false to read it by name"
                .formatted(
                    i + 1, stored.get(i), position + 1, FormatSettings.ORC_BY_POSITION.key()));
      }
    }
    return Optional.empty();
  }
}
