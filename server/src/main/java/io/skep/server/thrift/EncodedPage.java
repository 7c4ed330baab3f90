package io.skep.server.thrift;

import io.skep.core.text.TextBuffer;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.server.operation.Page;
import io.skep.thrift.cli.TRowSet;
import io.skep.thrift.cli.TStringColumn;
import java.nio.ByteBuffer;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.thrift.TException;
import org.apache.thrift.TFieldIdEnum;
import org.apache.thrift.protocol.TField;
import org.apache.thrift.protocol.TList;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TStruct;
import org.apache.thrift.protocol.TType;

/**
 * A page of a result, encoded column by column as its rows are added. It writes itself as a TRowSet
 * does, without the lists of boxed values that the generated class would need.
 */
final class EncodedPage implements Page {
  /** Well below the 100 MB that Thrift's clients take, and enough to hide a round trip. */
  private static final int TARGET_BYTES = 4 << 20;

  /** Rows are added in steps that grow by this factor, so that wide ones are noticed in time. */
  private static final int STEP_GROWTH = 8;

  private static final TStruct STRUCT = new TStruct();
  private static final TField VALUES = field(TStringColumn._Fields.VALUES, TType.LIST);
  private static final TField NULLS = field(TStringColumn._Fields.NULLS, TType.STRING);

  private record EncodedColumn(ValueEncoder encoder, List<byte[]> chunks, BitSet nulls) {}

  private final List<EncodedColumn> columns;
  private final int maxRows;
  private int rows;
  private long bytes;

  EncodedPage(List<Type> types, ZoneId zone, int maxRows) {
    TextBuffer scratch = new TextBuffer();
    this.columns =
        types.stream()
            .map(
                type ->
                    new EncodedColumn(
                        new ValueEncoder(type, zone, scratch), new ArrayList<>(), new BitSet()))
            .toList();
    this.maxRows = maxRows;
  }

  @Override
  public int room() {
    long fitting = rows == 0 ? 1 : (TARGET_BYTES - bytes) / Math.max(1, bytes / rows);
    return Math.clamp(Math.min(fitting, STEP_GROWTH * (rows + 1L)), 0, maxRows - rows);
  }

  @Override
  public void add(Batch batch, int from, int count) {
    for (int index = 0; index < columns.size(); index++) {
      EncodedColumn column = columns.get(index);
      Vector vector = batch.column(index);
      byte[] chunk = column.encoder().encode(vector, from, from + count);
      column.chunks().add(chunk);
      bytes += chunk.length;
      if (vector.mayHaveNulls()) {
        for (int row = 0; row < count; row++) {
          if (vector.isNull(from + row)) {
            column.nulls().set(rows + row);
          }
        }
      }
    }
    rows += count;
  }

  /** The page as a reply's field. It may be written only with the binary protocol. */
  TRowSet toRowSet(long firstRow) {
    return new TRowSet(firstRow, List.of()) {
      @Override
      public void write(TProtocol out) throws TException {
        writeRowSet(out, firstRow);
      }
    };
  }

  private void writeRowSet(TProtocol out, long firstRow) throws TException {
    out.writeStructBegin(STRUCT);
    out.writeFieldBegin(field(TRowSet._Fields.START_ROW_OFFSET, TType.I64));
    out.writeI64(firstRow);
    out.writeFieldBegin(field(TRowSet._Fields.ROWS, TType.LIST));
    out.writeListBegin(new TList(TType.STRUCT, 0));
    out.writeFieldBegin(field(TRowSet._Fields.COLUMNS, TType.LIST));
    out.writeListBegin(new TList(TType.STRUCT, columns.size()));
    for (EncodedColumn column : columns) {
      writeColumn(out, column);
    }
    out.writeFieldStop();
  }

  private void writeColumn(TProtocol out, EncodedColumn column) throws TException {
    ValueEncoder.Wire wire = column.encoder().wire();
    out.writeFieldBegin(field(wire.member, TType.STRUCT));
    out.writeFieldBegin(VALUES);
    out.writeListBegin(new TList(wire.element, rows));
    for (byte[] chunk : column.chunks()) {
      out.getTransport().write(chunk);
    }
    out.writeFieldBegin(NULLS);
    // Some clients read a bit for every row, so the bitmap keeps its trailing zeros.
    out.writeBinary(
        ByteBuffer.wrap(
            Arrays.copyOf(column.nulls().toByteArray(), Math.ceilDiv(rows, Byte.SIZE))));
    out.writeFieldStop();
    out.writeFieldStop();
  }

  private static TField field(TFieldIdEnum id, byte type) {
    return new TField(id.getFieldName(), type, id.getThriftFieldId());
  }
}
