package io.skep.formats.spi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Type;
import io.skep.formats.io.BadDataException;
import io.skep.formats.io.Codec;
import io.skep.formats.io.FileInput;
import io.skep.warehouse.fs.Location;
import java.io.IOException;

/** What a file is, as far as its first bytes tell. */
public enum FileKind {
  TEXT("text", "Load it into a table STORED AS TEXTFILE, then INSERT from that table"),
  /** What a user's input format reads. No file is found to be of this kind. */
  ANY("any file", ""),
  ORC("an ORC file", "Use a table STORED AS ORC"),
  PARQUET("a Parquet file", "Use a table STORED AS PARQUET"),
  AVRO("an Avro file", "Use a table STORED AS AVRO"),
  SEQUENCE("a SequenceFile", "Use a table STORED AS SEQUENCEFILE"),
  RC("an RCFile", "Use a table STORED AS RCFILE"),
  GZIP("compressed with gzip", "Compressed text needs a text table and a name that ends in .gz"),
  BZIP2("compressed with bzip2", "Compressed text needs a text table and a name that ends in .bz2"),
  ZSTD("compressed with zstd", "Compressed text needs a text table and a name that ends in .zst"),
  XZ("compressed with xz", "Unpack it first"),
  ZIP("a zip archive or an Excel workbook", "Unpack it, or save it as CSV"),
  XLS("an Excel workbook", "Save it as CSV");

  private static final int HEAD_LENGTH = 512;

  private final String description;
  private final String cure;

  FileKind(String description, String cure) {
    this.description = description;
    this.cure = cure;
  }

  public static FileKind of(FileInput input) throws IOException {
    byte[] head = input.read(0, (int) Math.min(input.size(), HEAD_LENGTH));
    return of(input, head, head.length);
  }

  /** The kind of a file whose first bytes have been read already. */
  public static FileKind of(FileInput input, byte[] start, int length) throws IOException {
    String head = new String(start, 0, Math.min(length, HEAD_LENGTH), ISO_8859_1);
    // A line of text may well start with the letters ORC or PAR1.
    boolean binary = head.indexOf(0) >= 0;
    if (head.startsWith("ORC") && (binary || endsLikeOrc(input))) {
      return ORC;
    } else if (head.startsWith("PAR1") && (binary || head.startsWith("\u0015", 4))) {
      return PARQUET;
    } else if (head.startsWith("Obj\1") && (binary || head.contains("avro."))) {
      return AVRO;
    } else if (head.startsWith("RCF\1") && binary) {
      return RC;
    } else if (head.startsWith("SEQ\6")) {
      return head.contains("ql.io.RCFile") ? RC : SEQUENCE;
    } else if (head.startsWith("\037\213")) {
      return GZIP;
    } else if (head.startsWith("BZh") && head.startsWith("1AY&SY", 4)) {
      return BZIP2;
    } else if (head.startsWith("(\265/\375")) {
      return ZSTD;
    } else if (head.startsWith("\3757zXZ\0")) {
      return XZ;
    } else if (head.startsWith("PK\3\4")) {
      return ZIP;
    }
    return head.startsWith("\320\317\021\340") ? XLS : TEXT;
  }

  /** An ORC file ends with its magic word again, and then one byte. */
  private static boolean endsLikeOrc(FileInput input) throws IOException {
    return input.size() > 8
        && new String(input.read(input.size() - 5, 4), ISO_8859_1).equals("\3ORC");
  }

  /** Whether a table of this kind reads a file of the other kind, so named. */
  public boolean accepts(FileKind found, Location file) {
    if (this != TEXT) {
      return found == this;
    }
    return found == TEXT || Codec.ofFile(file).isPresent();
  }

  /** The error for a file that lacks the marks of this kind. */
  public BadDataException notFoundIn(FileInput input) throws IOException {
    FileKind found = of(input);
    return new BadDataException(
        found == this ? "it ends too soon, so it is truncated or corrupt" : found.mismatch(this));
  }

  /** The error for a column of a type that this kind of file has no way to store. */
  public SkepException cannotHold(Type type) {
    return new SkepException(
        ErrorCode.NOT_SUPPORTED, "A value of type " + type + " cannot be stored in " + description);
  }

  /** The cause and the cure, for a file of this kind in a table of another. */
  public String mismatch(FileKind expected) {
    return "it is %s, which does not match the file format of the table (%s). %s"
        .formatted(description, expected.description, cure);
  }
}
