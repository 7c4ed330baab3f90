package io.skep.server.thrift;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.skep.core.text.TextBuffer;
import io.skep.core.text.TextPrinter;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.type.VarcharType;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.thrift.cli.TColumn;
import java.nio.ByteBuffer;
import java.time.ZoneId;
import java.util.Arrays;
import org.apache.thrift.protocol.TType;

/**
 * Writes one column's values as the elements of a list in Thrift's binary protocol, with no object
 * for a cell. What stands under a NULL is zero or empty.
 */
final class ValueEncoder {
  /** The members of TColumn, each with the type of its elements. */
  enum Wire {
    BOOL(TColumn._Fields.BOOL_VAL, TType.BOOL),
    BYTE(TColumn._Fields.BYTE_VAL, TType.BYTE),
    I16(TColumn._Fields.I16_VAL, TType.I16),
    I32(TColumn._Fields.I32_VAL, TType.I32),
    I64(TColumn._Fields.I64_VAL, TType.I64),
    DOUBLE(TColumn._Fields.DOUBLE_VAL, TType.DOUBLE),
    STRING(TColumn._Fields.STRING_VAL, TType.STRING),
    BINARY(TColumn._Fields.BINARY_VAL, TType.STRING);

    final TColumn._Fields member;
    final byte element;

    Wire(TColumn._Fields member, byte element) {
      this.member = member;
      this.element = element;
    }
  }

  private static final byte[] LENGTH_PLACEHOLDER = new byte[Integer.BYTES];
  private static final long HIGH_BITS = 0x8080808080808080L;

  private final Type type;
  private final Wire wire;
  private final TextPrinter printer;
  private final TextBuffer text;

  /** The buffer is scratch space, which encoders on one thread may share. */
  ValueEncoder(Type type, ZoneId zone, TextBuffer scratch) {
    this.type = type;
    this.printer = TextPrinter.of(type, zone);
    this.text = scratch;
    this.wire =
        switch (type) {
          case Primitive.BOOLEAN -> Wire.BOOL;
          case Primitive.TINYINT -> Wire.BYTE;
          case Primitive.SMALLINT -> Wire.I16;
          case Primitive.INT -> Wire.I32;
          case Primitive.BIGINT -> Wire.I64;
          case Primitive.FLOAT, Primitive.DOUBLE -> Wire.DOUBLE;
          case Primitive.BINARY -> Wire.BINARY;
          default -> Wire.STRING;
        };
  }

  Wire wire() {
    return wire;
  }

  byte[] encode(Vector vector, int from, int to) {
    return switch (wire) {
      case BOOL, BYTE -> integers((LongVector) vector, from, to, Byte.BYTES);
      case I16 -> integers((LongVector) vector, from, to, Short.BYTES);
      case I32 -> integers((LongVector) vector, from, to, Integer.BYTES);
      case I64 -> integers((LongVector) vector, from, to, Long.BYTES);
      case DOUBLE -> doubles((DoubleVector) vector, from, to);
      case BINARY -> copied((BytesVector) vector, from, to);
      case STRING -> strings(vector, from, to);
    };
  }

  private static byte[] integers(LongVector vector, int from, int to, int width) {
    long[] values = vector.values();
    byte[] bytes = new byte[(to - from) * width];
    ByteBuffer out = ByteBuffer.wrap(bytes);
    for (int row = from; row < to; row++) {
      long value = vector.isNull(row) ? 0 : values[row];
      switch (width) {
        case Byte.BYTES -> out.put((byte) value);
        case Short.BYTES -> out.putShort((short) value);
        case Integer.BYTES -> out.putInt((int) value);
        default -> out.putLong(value);
      }
    }
    return bytes;
  }

  private byte[] doubles(DoubleVector vector, int from, int to) {
    double[] values = vector.values();
    byte[] bytes = new byte[(to - from) * Double.BYTES];
    ByteBuffer out = ByteBuffer.wrap(bytes);
    boolean floats = type == Primitive.FLOAT;
    for (int row = from; row < to; row++) {
      double value = vector.isNull(row) ? 0 : values[row];
      out.putDouble(floats ? Floats.asPrinted((float) value) : value);
    }
    return bytes;
  }

  private byte[] strings(Vector vector, int from, int to) {
    boolean asStored = type == Primitive.STRING || type instanceof VarcharType;
    byte[] encoded = asStored ? copied((BytesVector) vector, from, to) : printed(vector, from, to);
    boolean holdsUsersBytes = type.isText() || type.isComplex();
    return !holdsUsersBytes || isAscii(encoded) || isUtf8(encoded) ? encoded : repaired(encoded);
  }

  private static byte[] copied(BytesVector vector, int from, int to) {
    int size = (to - from) * Integer.BYTES;
    for (int row = from; row < to; row++) {
      size += vector.isNull(row) ? 0 : vector.length(row);
    }
    byte[] bytes = new byte[size];
    ByteBuffer out = ByteBuffer.wrap(bytes);
    int at = 0;
    for (int row = from; row < to; row++) {
      at += Integer.BYTES;
      if (!vector.isNull(row)) {
        int length = vector.length(row);
        out.putInt(at - Integer.BYTES, length);
        System.arraycopy(vector.data(), vector.start(row), bytes, at, length);
        at += length;
      }
    }
    return bytes;
  }

  private byte[] printed(Vector vector, int from, int to) {
    text.clear();
    for (int row = from; row < to; row++) {
      text.append(LENGTH_PLACEHOLDER);
      if (!vector.isNull(row)) {
        int start = text.length();
        printer.print(vector, row, text);
        int length = text.length() - start;
        byte[] bytes = text.bytes();
        for (int i = 1; i <= Integer.BYTES; i++, length >>>= Byte.SIZE) {
          bytes[start - i] = (byte) length;
        }
      }
    }
    return Arrays.copyOf(text.bytes(), text.length());
  }

  /** The quick test for the usual case. A length above 127 fails it too, which only costs time. */
  private static boolean isAscii(byte[] encoded) {
    ByteBuffer bytes = ByteBuffer.wrap(encoded);
    long seen = 0;
    int at = 0;
    for (; at + Long.BYTES <= encoded.length; at += Long.BYTES) {
      seen |= bytes.getLong(at);
    }
    for (; at < encoded.length; at++) {
      seen |= encoded[at];
    }
    return (seen & HIGH_BITS) == 0;
  }

  private static boolean isUtf8(byte[] encoded) {
    ByteBuf values = Unpooled.wrappedBuffer(encoded);
    while (values.isReadable()) {
      int length = values.readInt();
      if (!ByteBufUtil.isText(values, values.readerIndex(), length, UTF_8)) {
        return false;
      }
      values.skipBytes(length);
    }
    return true;
  }

  /** Replaces what is not UTF-8, as Hive does; Python's clients would fail on it. */
  private static byte[] repaired(byte[] encoded) {
    ByteBuf values = Unpooled.wrappedBuffer(encoded);
    ByteBuf out = Unpooled.buffer(encoded.length);
    while (values.isReadable()) {
      byte[] value = values.readCharSequence(values.readInt(), UTF_8).toString().getBytes(UTF_8);
      out.writeInt(value.length).writeBytes(value);
    }
    return ByteBufUtil.getBytes(out);
  }
}
