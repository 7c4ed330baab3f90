package io.skep.transport;

import io.netty.buffer.ByteBuf;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.thrift.protocol.TType;

/**
 * Finds the end of one message in Thrift's binary protocol, which has no length of its own. It
 * resumes where it stopped as more bytes arrive. It also checks every size and the depth, so that
 * the generated readers never allocate or recurse on the strength of a false claim.
 */
final class MessageScanner {
  private static final int MAX_DEPTH = 64;
  private static final int MAX_METHOD_NAME_BYTES = 256;
  private static final int VERSION_1 = 0x8001;
  private static final int FIELD_HEADER_BYTES = 3;

  /** A struct, or a container whose remaining values alternate between two types. */
  private static final class Nest {
    private final byte evenType;
    private final byte oddType;
    private long remaining;

    Nest(byte evenType, byte oddType, long remaining) {
      this.evenType = evenType;
      this.oddType = oddType;
      this.remaining = remaining;
    }
  }

  private static final Nest STRUCT = new Nest(TType.STOP, TType.STOP, 0);

  private final int maxBytes;
  private final Deque<Nest> open = new ArrayDeque<>();
  private int scanned;

  MessageScanner(int maxBytes) {
    this.maxBytes = maxBytes;
  }

  /** Whether the message that starts at the reader index is all there. Reads nothing. */
  boolean findEnd(ByteBuf in) {
    if (scanned == 0 && !scanHeader(in)) {
      return false;
    }
    while (!open.isEmpty()) {
      if (!scanNext(in, open.getFirst())) {
        return false;
      }
    }
    return has(in, 0);
  }

  int length() {
    return scanned;
  }

  private boolean scanHeader(ByteBuf in) {
    if (!has(in, 2 * Integer.BYTES)) {
      return false;
    }
    int first = in.getInt(in.readerIndex());
    // The oldest form of header has no version: it starts with the name and ends with the kind.
    boolean versioned = first >>> 16 == VERSION_1;
    int nameBytes = versioned ? in.getInt(in.readerIndex() + Integer.BYTES) : first;
    if (nameBytes <= 0 || nameBytes > MAX_METHOD_NAME_BYTES) {
      throw new BadRequestException("a message does not begin with a Thrift header");
    }
    advance(nameBytes + (versioned ? 12L : 9L));
    open.push(STRUCT);
    return true;
  }

  private boolean scanNext(ByteBuf in, Nest nest) {
    if (nest == STRUCT) {
      return scanField(in);
    }
    if (nest.remaining == 0) {
      open.pop();
      return true;
    }
    boolean found = scanValue(in, nest.remaining % 2 == 0 ? nest.evenType : nest.oddType, 0);
    if (found) {
      nest.remaining--;
    }
    return found;
  }

  private boolean scanField(ByteBuf in) {
    if (!has(in, 1)) {
      return false;
    }
    byte type = in.getByte(in.readerIndex() + scanned);
    if (type != TType.STOP) {
      return scanValue(in, type, FIELD_HEADER_BYTES);
    }
    advance(1);
    open.pop();
    return true;
  }

  private boolean scanValue(ByteBuf in, byte type, int prefixBytes) {
    int bytes = prefixBytes + fixedBytes(type);
    if (!has(in, bytes)) {
      return false;
    }
    int at = in.readerIndex() + scanned + prefixBytes;
    advance(bytes);
    switch (type) {
      case TType.STRING -> advance(in.getUnsignedInt(at));
      case TType.STRUCT -> enter(STRUCT);
      case TType.LIST, TType.SET ->
          enter(new Nest(in.getByte(at), in.getByte(at), in.getUnsignedInt(at + 1)));
      case TType.MAP ->
          enter(new Nest(in.getByte(at), in.getByte(at + 1), 2 * in.getUnsignedInt(at + 2)));
      default -> {}
    }
    return true;
  }

  /** The size of a number, or of the header of anything else. */
  private static int fixedBytes(byte type) {
    return switch (type) {
      case TType.STRUCT -> 0;
      case TType.BOOL, TType.BYTE -> 1;
      case TType.I16 -> 2;
      case TType.I32, TType.STRING -> 4;
      case TType.LIST, TType.SET -> 5;
      case TType.MAP -> 6;
      case TType.I64, TType.DOUBLE -> 8;
      case TType.UUID -> 16;
      default -> throw new BadRequestException("a message holds the unknown Thrift type " + type);
    };
  }

  private void enter(Nest nest) {
    if (open.size() == MAX_DEPTH) {
      throw new BadRequestException("a message is nested more than " + MAX_DEPTH + " deep");
    }
    checkRoomFor(nest.remaining);
    open.push(nest);
  }

  private boolean has(ByteBuf in, int bytes) {
    return in.readableBytes() - scanned >= bytes;
  }

  private void advance(long bytes) {
    checkRoomFor(bytes);
    scanned += (int) bytes;
  }

  private void checkRoomFor(long bytes) {
    if (scanned + bytes > maxBytes) {
      throw new BadRequestException(
          "a message of at least %d bytes is over the limit of %d"
              .formatted(scanned + bytes, maxBytes));
    }
  }
}
