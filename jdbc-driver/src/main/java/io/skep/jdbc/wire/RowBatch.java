package io.skep.jdbc.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one fetch. */
public final class RowBatch {
  private final ColumnData[] columns;
  private final boolean last;

  RowBatch(List<ColumnData> columns, boolean last) {
    this.columns = columns.toArray(new ColumnData[0]);
    this.last = last;
  }

  /** A whole result that the driver makes itself. Every value travels as its text. */
  public static RowBatch of(int width, List<? extends List<? extends @Nullable Object>> rows) {
    List<ColumnData> columns = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      int[] offsets = new int[rows.size() + 1];
      BitSet nulls = new BitSet();
      for (int row = 0; row < rows.size(); row++) {
        Object value = rows.get(row).get(column);
        byte[] text = value == null ? new byte[0] : value.toString().getBytes(UTF_8);
        nulls.set(row, value == null);
        bytes.write(new byte[Integer.BYTES], 0, Integer.BYTES);
        bytes.write(text, 0, text.length);
        offsets[row + 1] = bytes.size();
      }
      ColumnData data = new ColumnData.Bytes(bytes.toByteArray(), offsets);
      data.setNulls(nulls.toByteArray());
      columns.add(data);
    }
    return new RowBatch(columns, true);
  }

  public int size() {
    return columns.length == 0 ? 0 : columns[0].size();
  }

  public ColumnData column(int index) {
    return columns[index];
  }

  /** Whether no rows follow these. */
  public boolean isLast() {
    return last || size() == 0;
  }

  public long byteCount() {
    return Arrays.stream(columns).mapToLong(ColumnData::byteCount).sum();
  }
}
