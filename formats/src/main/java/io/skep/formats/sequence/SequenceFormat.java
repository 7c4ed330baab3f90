package io.skep.formats.sequence;

import io.skep.core.catalog.Column;
import io.skep.formats.WriteSpec;
import io.skep.formats.io.FileOutputBuffer;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FileFormat;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import io.skep.formats.spi.RowWriter;
import io.skep.formats.spi.StoredRows;
import java.io.IOException;
import java.util.List;

/**
 * STORED AS SEQUENCEFILE. As in Hive, each value is a record for the SerDe and keys are ignored.
 */
public record SequenceFormat(SerDe serde) implements FileFormat {
  static final String TEXT = "org.apache.hadoop.io.Text";
  static final String BYTES = "org.apache.hadoop.io.BytesWritable";

  @Override
  public FileKind kind() {
    return FileKind.SEQUENCE;
  }

  @Override
  public StoredRows open(OpenSplit split) throws IOException {
    return new SequenceRows(split, serde);
  }

  @Override
  public RowWriter create(FileOutputBuffer out, WriteSpec spec) {
    return new SequenceRowWriter(out, FormatOptions.of(spec), serde);
  }

  @Override
  public List<Column> define(WriteSpec spec) {
    return serde.define(FormatOptions.of(spec));
  }
}
