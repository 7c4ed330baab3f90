package io.skep.formats.text;

import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;
import io.skep.formats.ReadSpec;
import io.skep.formats.serde.Records;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.OpenSplit;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Reads lines that come from somewhere other than a file, as a script's output does. */
public final class TextStreams {
  private TextStreams() {}

  /** Gives the sink all of a stream's lines, as rows of the spec's projected columns. */
  public static void read(InputStream in, SerDe serde, ReadSpec spec, BatchSink sink)
      throws IOException {
    OpenSplit split = OpenSplit.ofStream(spec);
    SerDe.Decoder decoder = serde.decoder(split);
    Batch batch = new Batch(decoder.columns().stream().map(Objects::requireNonNull).toList(), 0);
    Records records = new Records();
    try (LineReader lines = new LineReader(in, 0, Integer.MAX_VALUE, new byte[0])) {
      for (lines.read(records, Long.MAX_VALUE, LineReader.Blanks.KEPT, null);
          records.count() > 0;
          lines.read(records, Long.MAX_VALUE, LineReader.Blanks.KEPT, null)) {
        batch.reset();
        decoder.decode(records);
        batch.setSize(records.count());
        sink.accept(batch);
      }
    }
    split.logUnparsed();
  }
}
