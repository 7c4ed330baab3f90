package io.skep.formats.sequence;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.formats.io.BadDataException;
import io.skep.formats.io.ByteSearch;
import io.skep.formats.io.Codec;
import io.skep.formats.io.FileInput;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.OpenSplit;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A split of a file of records: from its first sync marker to the first one after its end. */
final class ContainerInput {
  static final int SYNC_LENGTH = 16;

  /** Stands in place of a record's length, before a sync marker. */
  static final int SYNC_ESCAPE = -1;

  private static final int BUFFER_SIZE = 64 << 10;

  private final OpenSplit split;
  private final FileInput file;
  private InputStream in;
  private long position;
  private long recordStart;
  private boolean ended;

  private String valueClass = "";
  private boolean blockCompressed;
  private @Nullable Codec codec;
  private final Map<String, String> metadata = new HashMap<>();
  private final byte[] sync;

  ContainerInput(OpenSplit split, FileKind kind) throws IOException {
    this.split = split;
    this.file = split.input();
    if (FileKind.of(file) != kind) {
      throw kind.notFoundIn(file);
    }
    in = new BufferedInputStream(file.stream(0), BUFFER_SIZE);
    readHeader();
    sync = readBytes(SYNC_LENGTH);
    if (split.start() > 0) {
      position = findSync(Math.max(split.start(), position));
      in = new BufferedInputStream(file.stream(position), BUFFER_SIZE);
    }
  }

  private void readHeader() throws IOException {
    boolean sequenceLayout = readBytes(4)[0] == 'S';
    if (sequenceLayout) {
      readText();
      valueClass = readText();
    }
    boolean compressed = readBytes(1)[0] != 0;
    blockCompressed = sequenceLayout && readBytes(1)[0] != 0;
    if (compressed) {
      String name = readText();
      codec =
          Codec.ofClass(name)
              .orElseThrow(
                  () ->
                      new BadDataException(
                          "it is compressed with " + name + ", which Skep does not read"));
    }
    for (int left = readInt(); left > 0; left--) {
      metadata.put(readText(), readText());
    }
  }

  private long findSync(long from) throws IOException {
    byte[] marker =
        ByteBuffer.allocate(Integer.BYTES + SYNC_LENGTH).putInt(SYNC_ESCAPE).put(sync).array();
    for (long start = from; start < split.end(); start += BUFFER_SIZE) {
      byte[] bytes =
          file.read(start, (int) Math.min(BUFFER_SIZE + marker.length, file.size() - start));
      int found = ByteSearch.indexOf(bytes, 0, bytes.length, marker);
      if (found >= 0) {
        return start + found;
      }
    }
    return file.size();
  }

  String valueClass() {
    return valueClass;
  }

  boolean isBlockCompressed() {
    return blockCompressed;
  }

  Optional<String> metadata(String key) {
    return Optional.ofNullable(metadata.get(key));
  }

  long recordStart() {
    return recordStart;
  }

  /** Passes any sync markers, and gives the next record's length; empty at the split's end. */
  OptionalInt nextRecord() throws IOException {
    while (hasMore()) {
      int length = readInt();
      if (length != SYNC_ESCAPE) {
        return OptionalInt.of(length);
      }
      passSync();
    }
    return OptionalInt.empty();
  }

  /** Passes the sync marker that starts each compressed block; false at the split's end. */
  boolean nextBlock() throws IOException {
    if (hasMore()) {
      readInt();
      passSync();
    }
    return !ended;
  }

  private boolean hasMore() {
    recordStart = position;
    ended |= position >= file.size();
    return !ended;
  }

  private void passSync() throws IOException {
    if (!Arrays.equals(readBytes(SYNC_LENGTH), sync)) {
      throw BadDataException.corrupt("a sync marker is wrong");
    }
    ended = recordStart >= split.end();
  }

  int readInt() throws IOException {
    return ByteBuffer.wrap(readBytes(Integer.BYTES)).getInt();
  }

  int readVarInt() throws IOException {
    byte first = readBytes(1)[0];
    byte[] rest = readBytes(Writables.bytesAfter(first));
    return Writables.readVarInt(ByteBuffer.allocate(1 + rest.length).put(first).put(rest).flip());
  }

  /** Reads this many of the file's bytes, and decompresses them if the file has a codec. */
  ByteBuffer readPacked(int length) throws IOException {
    byte[] bytes = readBytes(length);
    return ByteBuffer.wrap(codec == null || length == 0 ? bytes : codec.decompress(bytes));
  }

  void skip(int length) throws IOException {
    file.checkRange(position, length);
    in.skipNBytes(length);
    position += length;
  }

  private String readText() throws IOException {
    return new String(readBytes(readVarInt()), UTF_8);
  }

  private byte[] readBytes(int length) throws IOException {
    file.checkRange(position, length);
    position += length;
    return IOUtils.toByteArray(in, length);
  }
}
