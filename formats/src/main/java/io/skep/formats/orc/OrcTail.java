package io.skep.formats.orc;

import io.skep.formats.io.BadDataException;
import io.skep.formats.io.FileInput;
import io.skep.formats.spi.FileKind;
import java.io.IOException;
import java.util.Arrays;
import org.apache.orc.OrcProto;
import org.jspecify.annotations.Nullable;

/** What an ORC file says about itself. */
record OrcTail(OrcProto.PostScript script, OrcProto.Footer footer) {
  private static final String MAGIC = "ORC";
  private static final int MAX_SCRIPT_LENGTH = 255;
  private static final int JAVA_WRITER = 0;
  private static final int PRESTO_WRITER = 2;

  /** Reads the end of the file, and sets the codec to the file's. */
  static OrcTail read(FileInput input, ChunkCodec codec) throws IOException {
    int length = (int) Math.min(input.size(), MAX_SCRIPT_LENGTH + 1);
    byte[] end = input.read(input.size() - length, length);
    int scriptLength = end[length - 1] & 0xff;
    OrcProto.PostScript script = scriptLength < length ? parseScript(end, scriptLength) : null;
    // Hive 0.11 wrote the magic word only at the start.
    if (script == null
        || !script.hasFooterLength()
        || !(script.getMagic().equals(MAGIC)
            || (!script.hasMagic() && FileKind.of(input) == FileKind.ORC))) {
      throw FileKind.ORC.notFoundIn(input);
    }
    if (script.getVersionCount() > 0 && script.getVersion(0) != 0) {
      throw new BadDataException("it is in the unreleased version 2 of ORC");
    }
    codec.configure(script);
    long footerStart = input.size() - 1 - scriptLength - script.getFooterLength();
    OrcProto.Footer footer =
        OrcProto.Footer.parseFrom(
            OrcStream.readAll(input, codec, footerStart, script.getFooterLength()));
    if (footer.getEncryption().getVariantsCount() > 0) {
      throw new BadDataException("it has encrypted columns, which Skep does not read");
    }
    if (footer.getStripesList().stream()
            .mapToLong(OrcProto.StripeInformation::getNumberOfRows)
            .sum()
        != footer.getNumberOfRows()) {
      throw BadDataException.corrupt("its stripes do not add up to its rows");
    }
    for (OrcProto.StripeInformation stripe : footer.getStripesList()) {
      input.checkRange(stripe.getOffset(), 1);
    }
    return new OrcTail(script, footer);
  }

  private static OrcProto.@Nullable PostScript parseScript(byte[] end, int length) {
    try {
      return OrcProto.PostScript.parseFrom(
          Arrays.copyOfRange(end, end.length - 1 - length, end.length - 1));
    } catch (IOException _) {
      return null;
    }
  }

  /** Whether old dates are Julian, as they are from the Java writers that name no calendar. */
  boolean hybridCalendar() {
    return switch (footer.getCalendar()) {
      case JULIAN_GREGORIAN -> true;
      case PROLEPTIC_GREGORIAN -> false;
      case UNKNOWN_CALENDAR ->
          footer.getWriter() == JAVA_WRITER || footer.getWriter() == PRESTO_WRITER;
    };
  }

  /** Whether the file may have a fault that the Java writer lost in this version. */
  boolean predatesWriter(int version) {
    return isFromJava() && script.getWriterVersion() < version;
  }

  boolean isFromJava() {
    return footer.getWriter() == JAVA_WRITER;
  }
}
