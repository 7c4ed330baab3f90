package io.skep.formats.sequence;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.text.TextBuffer;
import io.skep.core.text.WritableBytes;
import io.skep.core.vector.Batch;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.RowWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;

/** Writes rows as values with empty keys. Compressed output is always compressed in blocks. */
final class SequenceRowWriter implements RowWriter {
  private static final int BLOCK_SIZE = 1 << 20;
  private static final byte[] EMPTY_KEY = new byte[Integer.BYTES];

  private final ContainerOutput out;
  private final SerDe.Encoder encoder;
  private final Charset charset;
  private final TextBuffer record = new TextBuffer();
  private final TextBuffer keyLengths = new TextBuffer();
  private final TextBuffer keys = new TextBuffer();
  private final TextBuffer valueLengths = new TextBuffer();
  private final TextBuffer values = new TextBuffer();

  SequenceRowWriter(OutputStream file, FormatOptions options, SerDe serde) {
    out = new ContainerOutput(file, options.settings());
    encoder = serde.encoder(options, false);
    charset = options.charset();
    out.pending.append("SEQ\6");
    Writables.writeText(SequenceFormat.BYTES, out.pending);
    Writables.writeText(SequenceFormat.TEXT, out.pending);
    out.pending.append(out.isCompressed() ? "\1\1" : "\0\0");
    out.endHeader(Map.of());
  }

  @Override
  public void write(Batch batch) throws IOException {
    for (int row = 0; row < batch.size(); row++) {
      record.clear();
      encoder.encode(batch, row, record);
      int start = values.length();
      if (charset.equals(UTF_8)) {
        Writables.writeSized(record.bytes(), record.length(), values);
      } else {
        byte[] recoded = record.toString().getBytes(charset);
        Writables.writeSized(recoded, recoded.length, values);
      }
      if (out.isCompressed()) {
        addToBlock(values.length() - start);
      } else {
        addRecord();
      }
    }
    out.flush();
  }

  private void addRecord() throws IOException {
    if (out.pending.length() == 0) {
      out.addSync();
    }
    WritableBytes.writeInt(EMPTY_KEY.length + values.length(), out.pending);
    WritableBytes.writeInt(EMPTY_KEY.length, out.pending);
    out.pending.append(EMPTY_KEY);
    out.pending.append(out.pack(values));
  }

  private void addToBlock(int valueLength) throws IOException {
    WritableBytes.writeVarLong(EMPTY_KEY.length, keyLengths);
    keys.append(EMPTY_KEY);
    WritableBytes.writeVarLong(valueLength, valueLengths);
    if (values.length() >= BLOCK_SIZE) {
      endBlock();
    }
  }

  private void endBlock() throws IOException {
    if (keys.length() > 0) {
      out.addSync();
      WritableBytes.writeVarLong(keys.length() / EMPTY_KEY.length, out.pending);
      for (TextBuffer part : List.of(keyLengths, keys, valueLengths, values)) {
        byte[] packed = out.pack(part);
        Writables.writeSized(packed, packed.length, out.pending);
      }
    }
  }

  @Override
  public long pendingBytes() {
    return values.length();
  }

  @Override
  public void finish() throws IOException {
    endBlock();
    out.flush();
  }
}
