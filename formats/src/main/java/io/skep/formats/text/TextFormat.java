package io.skep.formats.text;

import io.skep.core.catalog.Column;
import io.skep.formats.ReadSpec;
import io.skep.formats.WriteSpec;
import io.skep.formats.io.Codec;
import io.skep.formats.io.FileInput;
import io.skep.formats.io.FileOutputBuffer;
import io.skep.formats.serde.Records;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FileFormat;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import io.skep.formats.spi.RowWriter;
import io.skep.formats.spi.StoredRows;
import io.skep.warehouse.fs.FileEntry;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** STORED AS TEXTFILE, with any SerDe. */
public record TextFormat(SerDe serde) implements FileFormat {
  /** How much of a file of quoted text is searched for line breaks in quotes before it is split. */
  private static final int QUOTE_SAMPLE_SIZE = 4 << 20;

  @Override
  public FileKind kind() {
    return FileKind.TEXT;
  }

  @Override
  public boolean isSplittable(FileEntry file, ReadSpec spec) throws IOException {
    FormatOptions options = FormatOptions.of(spec);
    TextLayout layout = TextLayout.of(options);
    Optional<SerDe.Quoting> quoting = serde.quoting(options);
    if (!layout.isSeekable(file.location()) || quoting.isEmpty()) {
      return layout.isSeekable(file.location());
    }
    try (FileInput input = FileInput.open(spec.files(), file);
        LineReader lines = layout.lines(input, 0)) {
      Records records = new Records();
      do {
        lines.read(records, QUOTE_SAMPLE_SIZE, LineReader.Blanks.KEPT, null);
        for (int i = 0; i < records.count(); i++) {
          if (quoting.get().endsInside(records.data(), records.start(i), records.end(i), false)) {
            return false;
          }
        }
      } while (records.count() > 0);
    }
    return true;
  }

  @Override
  public StoredRows open(OpenSplit split) throws IOException {
    return new TextRows(split, serde);
  }

  @Override
  public RowWriter create(FileOutputBuffer out, WriteSpec spec) throws IOException {
    return new TextRowWriter(out, FormatOptions.of(spec), serde);
  }

  @Override
  public String extension(WriteSpec spec) {
    return Codec.forOutput(spec.task().settings()).map(Codec::extension).orElse("");
  }

  @Override
  public List<Column> define(WriteSpec spec) {
    FormatOptions options = FormatOptions.of(spec);
    TextLayout _ = TextLayout.of(options);
    return serde.define(options);
  }

  @Override
  public Optional<String> misfit(OpenSplit file) throws IOException {
    if (!serde.readsAnyColumns()) {
      return FileFormat.super.misfit(file);
    }
    Optional<String> encoding = EncodingFit.misfit(file, serde);
    if (encoding.isPresent()) {
      return encoding;
    }
    FormatOptions options = file.options();
    Sample sample = Sample.read(file, serde);
    return new LayoutFit(sample, serde.delimiter(options), serde.quoting(options).isPresent())
        .misfit()
        .or(() -> ValueFit.misfit(sample));
  }
}
