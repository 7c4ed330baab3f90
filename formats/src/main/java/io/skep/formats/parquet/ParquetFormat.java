package io.skep.formats.parquet;

import static java.util.stream.Collectors.joining;

import io.skep.core.catalog.Column;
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
import java.util.Objects;
import java.util.Optional;
import org.apache.parquet.format.CompressionCodec;
import org.jspecify.annotations.Nullable;

/** STORED AS PARQUET. */
public final class ParquetFormat implements FileFormat {
  @Override
  public FileKind kind() {
    return FileKind.PARQUET;
  }

  @Override
  public StoredRows open(OpenSplit split) throws IOException {
    return new ParquetRows(split);
  }

  @Override
  public RowWriter create(FileOutputBuffer out, WriteSpec spec) throws IOException {
    return new ParquetRowWriter(out, FormatOptions.of(spec));
  }

  @Override
  public Optional<String> misfit(OpenSplit file) throws IOException {
    Footer footer = Footer.read(file.input());
    List<@Nullable ParquetField> fields = footer.project(file.spec());
    if (fields.stream().allMatch(Objects::isNull)) {
      return Optional.of(
          "it has none of the table's columns, but %s. Parquet is read by name: give the table those names, or the property parquet.column.index.access=true"
              .formatted(
                  footer.root().children().stream().map(SchemaNode::name).collect(joining(", "))));
    }
    return Optional.empty();
  }

  @Override
  public List<Column> define(WriteSpec spec) {
    CompressionCodec _ = ParquetRowWriter.codec(FormatOptions.of(spec));
    return spec.storage().columns();
  }
}
