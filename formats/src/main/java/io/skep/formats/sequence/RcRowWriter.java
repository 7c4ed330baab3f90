package io.skep.formats.sequence;

import io.skep.core.text.TextBuffer;
import io.skep.core.text.TextPrinter;
import io.skep.core.text.WritableBytes;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.RowWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** Writes groups of rows, each as a key of the cells' lengths and then the cells, by column. */
final class RcRowWriter implements RowWriter {
  private static final int GROUP_SIZE = 4 << 20;
  private static final int MAX_GROUP_ROWS = 1 << 20;

  private final ContainerOutput out;
  private final List<Cells> columns;
  private int rows;

  RcRowWriter(OutputStream file, FormatOptions options, RcFormat format) {
    out = new ContainerOutput(file, options.settings());
    columns =
        options.columns().stream()
            .map(column -> new Cells(format.writer(column, options)))
            .toList();
    out.pending.append("RCF\1");
    out.pending.append(out.isCompressed() ? 1 : 0);
    out.endHeader(Map.of(RcFormat.COLUMN_COUNT, String.valueOf(columns.size())));
  }

  @Override
  public void write(Batch batch) throws IOException {
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).add(batch.column(i), batch.size());
    }
    rows += batch.size();
    if (pendingBytes() >= GROUP_SIZE || rows >= MAX_GROUP_ROWS) {
      endGroup();
    }
  }

  private void endGroup() throws IOException {
    TextBuffer key = new TextBuffer();
    TextBuffer values = new TextBuffer();
    WritableBytes.writeVarLong(rows, key);
    for (Cells cells : columns) {
      int length = cells.values.length();
      byte[] packed = out.pack(cells.values);
      values.append(packed);
      WritableBytes.writeVarLong(packed.length, key);
      WritableBytes.writeVarLong(length, key);
      cells.endRun(-1);
      Writables.writeSized(cells.lengths.bytes(), cells.lengths.length(), key);
      cells.lengths.clear();
    }
    out.addSync();
    WritableBytes.writeInt(key.length() + values.length(), out.pending);
    WritableBytes.writeInt(key.length(), out.pending);
    byte[] packedKey = out.pack(key);
    WritableBytes.writeInt(packedKey.length, out.pending);
    out.pending.append(packedKey);
    out.pending.append(values.bytes(), 0, values.length());
    out.flush();
    rows = 0;
  }

  @Override
  public long pendingBytes() {
    return columns.stream().mapToLong(cells -> cells.values.length()).sum();
  }

  @Override
  public void finish() throws IOException {
    if (rows > 0) {
      endGroup();
    }
    out.flush();
  }

  private static final class Cells {
    final TextPrinter writer;
    final TextBuffer lengths = new TextBuffer();
    final TextBuffer values = new TextBuffer();
    int runLength = -1;
    int repeats;

    Cells(TextPrinter writer) {
      this.writer = writer;
    }

    void add(Vector vector, int rows) {
      for (int row = 0; row < rows; row++) {
        int start = values.length();
        writer.print(vector, row, values);
        int length = values.length() - start;
        if (length == runLength) {
          repeats++;
        } else {
          endRun(length);
          WritableBytes.writeVarLong(length, lengths);
        }
      }
    }

    void endRun(int nextLength) {
      if (repeats > 0) {
        WritableBytes.writeVarLong(~repeats, lengths);
      }
      repeats = 0;
      runLength = nextLength;
    }
  }
}
