package io.skep.formats.sequence;

import io.skep.core.settings.Settings;
import io.skep.core.text.TextBuffer;
import io.skep.core.text.WritableBytes;
import io.skep.formats.io.Codec;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a header, and then records with sync markers between them. */
final class ContainerOutput {
  private final OutputStream out;
  private final Optional<Codec> codec;
  private final byte[] sync = new byte[ContainerInput.SYNC_LENGTH];

  /** What is to be written at the next flush. */
  final TextBuffer pending = new TextBuffer();

  ContainerOutput(OutputStream out, Settings settings) {
    this.out = out;
    this.codec = Codec.forOutput(settings);
    ThreadLocalRandom.current().nextBytes(sync);
  }

  boolean isCompressed() {
    return codec.isPresent();
  }

  /** Adds the part of the header that follows its flags. */
  void endHeader(Map<String, String> metadata) {
    codec.ifPresent(used -> Writables.writeText(used.className(), pending));
    WritableBytes.writeInt(metadata.size(), pending);
    metadata.forEach(
        (key, value) -> {
          Writables.writeText(key, pending);
          Writables.writeText(value, pending);
        });
    pending.append(sync);
  }

  void addSync() {
    WritableBytes.writeInt(ContainerInput.SYNC_ESCAPE, pending);
    pending.append(sync);
  }

  /** Empties a buffer, and gives its bytes as the file keeps them. */
  byte[] pack(TextBuffer bytes) throws IOException {
    byte[] packed =
        codec.isPresent()
            ? codec.get().compress(bytes.bytes(), bytes.length())
            : Arrays.copyOf(bytes.bytes(), bytes.length());
    bytes.clear();
    return packed;
  }

  void flush() throws IOException {
    out.write(pending.bytes(), 0, pending.length());
    pending.clear();
  }
}
