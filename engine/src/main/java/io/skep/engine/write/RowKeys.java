package io.skep.engine.write;

import io.skep.core.vector.BytesVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the distinct values of some text and integer columns, without allocating for a row. */
final class RowKeys {
  private final Map<ByteBuffer, Integer> numbers = new HashMap<>();
  private ByteBuffer key = ByteBuffer.allocate(64);
  private ByteBuffer previous = ByteBuffer.allocate(64);
  private int previousNumber = -1;

  /** The key's number. Keys are numbered from 0 in the order in which they first come. */
  int number(List<Vector> columns, int row) {
    encode(columns, row);
    if (previousNumber >= 0 && key.equals(previous)) {
      return previousNumber;
    }
    Integer number = numbers.get(key);
    if (number == null) {
      number = numbers.size();
      numbers.put(ByteBuffer.allocate(key.limit()).put(key.duplicate()).flip(), number);
    }
    ByteBuffer spare = previous;
    previous = key;
    key = spare;
    previousNumber = number;
    return number;
  }

  /** A row's partition values as the catalog holds them. */
  static List<String> partition(List<Vector> columns, int row, String defaultPartition) {
    List<String> values = new ArrayList<>();
    for (Vector column : columns) {
      String value = (String) column.get(row);
      values.add(value == null || value.isEmpty() ? defaultPartition : value);
    }
    return List.copyOf(values);
  }

  private void encode(List<Vector> columns, int row) {
    key.clear();
    for (int i = 0; i < columns.size(); i++) {
      Vector column = columns.get(i);
      if (column.isNull(row)) {
        reserve(Integer.BYTES).putInt(-1);
      } else if (column instanceof BytesVector text) {
        int length = text.length(row);
        reserve(Integer.BYTES + length).putInt(length).put(text.data(), text.start(row), length);
      } else {
        reserve(Integer.BYTES).putInt((int) ((LongVector) column).values()[row]);
      }
    }
    key.flip();
  }

  private ByteBuffer reserve(int length) {
    if (key.remaining() < length) {
      key = ByteBuffer.allocate(2 * (key.position() + length)).put(key.flip());
    }
    return key;
  }
}
