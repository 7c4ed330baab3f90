package io.skep.jdbc.wire;

import io.skep.thrift.cli.TFetchResultsResp;
import io.skep.thrift.cli.TRowSet;
import io.skep.thrift.cli.TStatus;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TField;
import org.apache.thrift.protocol.TList;
import org.apache.thrift.protocol.TMessageType;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TProtocolException;
import org.apache.thrift.protocol.TProtocolUtil;
import org.apache.thrift.protocol.TType;
import org.apache.thrift.transport.TTransport;

/**
 * Decodes the reply to FetchResults into primitive columns. The generated code would make an object
 * of every cell.
 */
final class FetchReplyReader {
  /** Reads one field of a struct; false leaves it to be skipped. */
  @FunctionalInterface
  private interface FieldReader {
    boolean read(TField field) throws TException;
  }

  private final TProtocol in;
  private final boolean trustsHasMore;
  private final TStatus status = new TStatus();
  private final List<ColumnData> columns = new ArrayList<>();
  private boolean hasMore = true;
  private boolean serializedInTasks;

  FetchReplyReader(TProtocol in, boolean trustsHasMore) {
    this.in = in;
    this.trustsHasMore = trustsHasMore;
  }

  RowBatch read() throws TException, SQLException {
    if (in.readMessageBegin().type == TMessageType.EXCEPTION) {
      throw TApplicationException.readFrom(in);
    }
    readStruct(field -> field.id == 0 && readStruct(this::readReplyField));
    in.readMessageEnd();
    Errors.check(status);
    if (serializedInTasks) {
      throw Errors.unsupported("hive.server2.thrift.resultset.serialize.in.tasks=true");
    }
    return new RowBatch(columns, trustsHasMore && !hasMore);
  }

  private boolean readStruct(FieldReader reader) throws TException {
    in.readStructBegin();
    for (TField field = in.readFieldBegin();
        field.type != TType.STOP;
        field = in.readFieldBegin()) {
      if (!reader.read(field)) {
        TProtocolUtil.skip(in, field.type);
      }
      in.readFieldEnd();
    }
    in.readStructEnd();
    return true;
  }

  private boolean readReplyField(TField field) throws TException {
    TFetchResultsResp._Fields name = TFetchResultsResp._Fields.findByThriftId(field.id);
    if (name == TFetchResultsResp._Fields.STATUS) {
      status.read(in);
    } else if (name == TFetchResultsResp._Fields.HAS_MORE_ROWS) {
      hasMore = in.readBool();
    } else if (name == TFetchResultsResp._Fields.RESULTS) {
      readStruct(this::readRowSetField);
    }
    return name != null;
  }

  private boolean readRowSetField(TField field) throws TException {
    TRowSet._Fields name = TRowSet._Fields.findByThriftId(field.id);
    serializedInTasks |= name == TRowSet._Fields.BINARY_COLUMNS;
    if (name != TRowSet._Fields.COLUMNS) {
      return false;
    }
    for (int left = in.readListBegin().size; left > 0; left--) {
      // Every member of the TColumn union has the same shape: a list of values, then a bitmap.
      readStruct(member -> readStruct(this::readColumnField));
    }
    in.readListEnd();
    return true;
  }

  private boolean readColumnField(TField field) throws TException {
    if (field.type == TType.LIST) {
      columns.add(readValues(in.readListBegin()));
      in.readListEnd();
    } else if (field.type == TType.STRING) {
      ByteBuffer bitmap = in.readBinary();
      byte[] nulls = new byte[bitmap.remaining()];
      bitmap.get(nulls);
      columns.get(columns.size() - 1).setNulls(nulls);
    }
    return field.type == TType.LIST || field.type == TType.STRING;
  }

  private ColumnData readValues(TList list) throws TException {
    if (list.elemType == TType.STRING) {
      return readBytes(list.size);
    }
    if (list.elemType == TType.DOUBLE) {
      double[] values = new double[list.size];
      for (int row = 0; row < values.length; row++) {
        values[row] = in.readDouble();
      }
      return new ColumnData.Doubles(values);
    }
    long[] values = new long[list.size];
    for (int row = 0; row < values.length; row++) {
      values[row] = readInteger(list.elemType);
    }
    return new ColumnData.Longs(values);
  }

  private long readInteger(byte type) throws TException {
    switch (type) {
      case TType.BOOL:
      case TType.BYTE:
        return in.readByte();
      case TType.I16:
        return in.readI16();
      case TType.I32:
        return in.readI32();
      case TType.I64:
        return in.readI64();
      default:
        throw new TProtocolException("A column holds values of Thrift type " + type);
    }
  }

  /** The size of a whole column, judged by its first rows, with a quarter to spare. */
  private static int estimate(long bytesSoFar, int rowsSoFar, int rows) {
    return (int)
        Math.min(
            bytesSoFar * rows / rowsSoFar * 5 / 4,
            Math.min(4 * bytesSoFar + (1 << 20), Integer.MAX_VALUE - 8));
  }

  /** Copies the values as they came, each after its length, and so a whole buffer at a time. */
  private ColumnData readBytes(int count) throws TException {
    TTransport link = in.getTransport();
    byte[] data = {};
    int[] offsets = new int[count + 1];
    for (int row = 0; row < count; ) {
      int start = offsets[row];
      int next = findBuffered(link, offsets, row);
      if (next == row) {
        // The value goes on beyond the buffer.
        int length = in.readI32();
        start += Integer.BYTES;
        offsets[++next] = length < 0 ? length : start + length;
      }
      int end = offsets[next];
      if (end < 0) {
        throw new TProtocolException("A column of one batch holds more than 2 GB");
      }
      if (end > data.length) {
        data = Arrays.copyOf(data, next == count ? end : Math.max(end, estimate(end, next, count)));
      }
      link.readAll(data, start, end - start);
      row = next;
    }
    return new ColumnData.Bytes(data, offsets);
  }

  /** Notes where the values end that are whole in the buffer, and returns the row after them. */
  private static int findBuffered(TTransport link, int[] offsets, int first) {
    ByteBuffer buffer = ByteBuffer.wrap(link.getBuffer());
    int position = link.getBufferPosition();
    int lastStart = position + link.getBytesRemainingInBuffer() - Integer.BYTES;
    int shift = offsets[first] - position;
    int row = first;
    while (row < offsets.length - 1 && position <= lastStart) {
      int length = buffer.getInt(position);
      if (length < 0 || length > lastStart - position) {
        break;
      }
      position += Integer.BYTES + length;
      offsets[++row] = position + shift;
    }
    return row;
  }
}
