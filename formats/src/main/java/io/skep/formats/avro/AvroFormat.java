package io.skep.formats.avro;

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
import java.util.Optional;

/** STORED AS AVRO. */
public final class AvroFormat implements FileFormat {
  /** The marks with which Hive says how it counted time. */
  static final String TIME_ZONE = "writer.time.zone";

  static final String PROLEPTIC = "writer.proleptic";
  static final String LEGACY_ZONE_RULES = "writer.zone.conversion.legacy";

  @Override
  public FileKind kind() {
    return FileKind.AVRO;
  }

  @Override
  public StoredRows open(OpenSplit split) throws IOException {
    return new AvroRows(split);
  }

  @Override
  public RowWriter create(FileOutputBuffer out, WriteSpec spec) throws IOException {
    return new AvroRowWriter(out, spec);
  }

  @Override
  public List<Column> define(WriteSpec spec) {
    FormatOptions options = FormatOptions.of(spec);
    return AvroSchemas.columns(
        AvroSchemas.declared(options, spec.files()).orElseGet(() -> AvroSchemas.derive(options)));
  }

  @Override
  public Optional<String> misfit(OpenSplit file) throws IOException {
    try (AvroRows rows = new AvroRows(file)) {
      return rows.readsAnyField()
          ? Optional.empty()
          : Optional.of(
              "it has none of the table's columns. Avro is read by name, and its fields are "
                  + rows.fieldNames());
    }
  }
}
