package io.skep.formats.orc;

import java.io.IOException;
import java.util.PrimitiveIterator;

/** A stream of run-length encoded bytes, read as bytes or as bits. */
final class ByteRuns {
  private static final int MIN_REPEAT = 3;

  private final OrcStream in;
  private int left;
  private boolean repeating;
  private byte current;
  private int bitsLeft;

  ByteRuns(OrcStream in) {
    this.in = in;
  }

  byte nextByte() throws IOException {
    boolean starts = left == 0;
    if (starts) {
      byte header = (byte) in.nextByte();
      repeating = header >= 0;
      left = repeating ? header + MIN_REPEAT : -header;
    }
    if (starts || !repeating) {
      current = (byte) in.nextByte();
    }
    left--;
    return current;
  }

  boolean nextBit() throws IOException {
    if (bitsLeft == 0) {
      nextByte();
      bitsLeft = Byte.SIZE;
    }
    return (current >> --bitsLeft & 1) != 0;
  }

  void seekByte(PrimitiveIterator.OfLong positions) throws IOException {
    in.seek(positions);
    left = 0;
    bitsLeft = 0;
    for (long skip = positions.nextLong(); skip > 0; skip--) {
      nextByte();
    }
  }

  void seekBit(PrimitiveIterator.OfLong positions) throws IOException {
    seekByte(positions);
    for (long skip = positions.nextLong(); skip > 0; skip--) {
      nextBit();
    }
  }
}
