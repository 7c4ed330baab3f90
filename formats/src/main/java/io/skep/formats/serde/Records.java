package io.skep.formats.serde;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.vector.Batch;

/** A batch of records, as slices of one array that has {@link ByteSearch#PADDING} after them. */
public final class Records {
  private final int[] starts = new int[Batch.CAPACITY];
  private final int[] ends = new int[Batch.CAPACITY];
  private final long[] offsets = new long[Batch.CAPACITY];
  private byte[] data = {};
  private int count;

  public byte[] data() {
    return data;
  }

  public void setData(byte[] data) {
    this.data = data;
  }

  public int count() {
    return count;
  }

  public boolean isFull() {
    return count == starts.length;
  }

  public int start(int record) {
    return starts[record];
  }

  public int end(int record) {
    return ends[record];
  }

  /** Where the record, or the block that holds it, starts in its file. */
  public long offset(int record) {
    return offsets[record];
  }

  public String text(int record) {
    return new String(data, starts[record], ends[record] - starts[record], UTF_8);
  }

  public void add(int start, int end, long offset) {
    starts[count] = start;
    ends[count] = end;
    offsets[count++] = offset;
  }

  public void clear() {
    count = 0;
  }
}
