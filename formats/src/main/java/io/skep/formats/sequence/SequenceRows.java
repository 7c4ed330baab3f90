package io.skep.formats.sequence;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.text.TextBuffer;
import io.skep.core.vector.Vector;
import io.skep.formats.io.BadDataException;
import io.skep.formats.io.ByteSearch;
import io.skep.formats.serde.Records;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.OpenSplit;
import io.skep.formats.spi.StoredRows;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Reads the values of a SequenceFile: plain, compressed one by one, or compressed in blocks. */
final class SequenceRows implements StoredRows {
  private static final int MAX_BATCH_BYTES = 4 << 20;
  private static final byte[] PADDING = new byte[ByteSearch.PADDING];

  private final ContainerInput in;
  private final SerDe.Decoder decoder;
  private final Charset charset;
  private final boolean valuesAreText;
  private final Records records = new Records();
  private final TextBuffer data = new TextBuffer();
  private ByteBuffer blockLengths = ByteBuffer.allocate(0);
  private ByteBuffer blockValues = ByteBuffer.allocate(0);

  SequenceRows(OpenSplit split, SerDe serde) throws IOException {
    in = new ContainerInput(split, FileKind.SEQUENCE);
    decoder = serde.decoder(split);
    charset = split.options().charset();
    valuesAreText = in.valueClass().equals(SequenceFormat.TEXT);
    if (!valuesAreText && !in.valueClass().equals(SequenceFormat.BYTES)) {
      throw new BadDataException(
          "its values are of the class " + in.valueClass() + ", not Text or BytesWritable");
    }
  }

  @Override
  public List<@Nullable Vector> columns() {
    return decoder.columns();
  }

  @Override
  @SuppressWarnings("ByteBufferBackingArray") // The buffers wrap whole arrays.
  public int read() throws IOException {
    records.clear();
    data.clear();
    while (!records.isFull() && data.length() < MAX_BATCH_BYTES) {
      ByteBuffer value = in.isBlockCompressed() ? nextInBlock() : nextRecord();
      if (value == null) {
        break;
      }
      ByteBuffer text =
          Writables.take(value, valuesAreText ? Writables.readVarInt(value) : value.getInt());
      int start = data.length();
      if (charset.equals(UTF_8)) {
        data.append(text.array(), text.position(), text.remaining());
      } else {
        data.append(charset.decode(text).toString());
      }
      records.add(start, data.length(), in.recordStart());
    }
    data.append(PADDING);
    records.setData(data.bytes());
    decoder.decode(records);
    return records.count();
  }

  private @Nullable ByteBuffer nextRecord() throws IOException {
    OptionalInt length = in.nextRecord();
    if (length.isEmpty()) {
      return null;
    }
    int keyLength = in.readInt();
    in.skip(keyLength);
    return in.readPacked(length.getAsInt() - keyLength);
  }

  private @Nullable ByteBuffer nextInBlock() throws IOException {
    while (!blockLengths.hasRemaining()) {
      if (!in.nextBlock()) {
        return null;
      }
      // The number of records, the keys' lengths and the keys.
      in.readVarInt();
      in.skip(in.readVarInt());
      in.skip(in.readVarInt());
      blockLengths = in.readPacked(in.readVarInt());
      blockValues = in.readPacked(in.readVarInt());
    }
    return Writables.take(blockValues, Writables.readVarInt(blockLengths));
  }

  @Override
  public long blockOffset(int row) {
    return records.offset(row);
  }
}
