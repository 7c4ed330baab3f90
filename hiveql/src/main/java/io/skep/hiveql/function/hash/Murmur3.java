package io.skep.hiveql.function.hash;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The 32-bit MurmurHash3 as Hive computes it: with Hive's seed, and with the sign of the last bytes
 * extended, where the published algorithm takes them as unsigned.
 */
final class Murmur3 {
  private static final int SEED = 104_729;
  private static final VarHandle BLOCKS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private Murmur3() {}

  static int hash(byte[] data, int start, int end) {
    int hash = SEED;
    int position = start;
    for (; position + Integer.BYTES <= end; position += Integer.BYTES) {
      hash = addBlock(hash, (int) BLOCKS.get(data, position));
    }
    int tail = 0;
    for (int shift = 0; position < end; position++, shift += Byte.SIZE) {
      tail ^= data[position] << shift;
    }
    return finish(hash ^ scramble(tail), end - start);
  }

  /** Hashes the last 2, 4 or 8 bytes of a number. */
  static int hashBigEndian(long value, int bytes) {
    int low = Integer.reverseBytes((int) value);
    int hash =
        switch (bytes) {
          case Short.BYTES ->
              SEED ^ scramble((byte) (value >> Byte.SIZE) ^ ((byte) value << Byte.SIZE));
          case Integer.BYTES -> addBlock(SEED, low);
          default ->
              addBlock(addBlock(SEED, Integer.reverseBytes((int) (value >> Integer.SIZE))), low);
        };
    return finish(hash, bytes);
  }

  private static int scramble(int block) {
    return Integer.rotateLeft(block * 0xcc9e2d51, 15) * 0x1b873593;
  }

  private static int addBlock(int hash, int block) {
    return Integer.rotateLeft(hash ^ scramble(block), 13) * 5 + 0xe6546b64;
  }

  private static int finish(int state, int length) {
    int hash = state ^ length;
    hash = (hash ^ (hash >>> 16)) * 0x85ebca6b;
    hash = (hash ^ (hash >>> 13)) * 0xc2b2ae35;
    return hash ^ (hash >>> 16);
  }
}
