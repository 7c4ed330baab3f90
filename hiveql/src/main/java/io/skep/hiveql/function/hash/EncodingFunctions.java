package io.skep.hiveql.function.hash;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.function.define.Row;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.util.Base64;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Writes numbers and bytes in other alphabets. */
public final class EncodingFunctions extends Family {
  public EncodingFunctions() {
    super("Encodings");
    defineRadixes();
    defineCodes();
  }

  private void defineRadixes() {
    define("bin(bigint n) -> string")
        .summary("An integer in base 2. A negative one is shown in two's complement.")
        .example("bin(5)", "101")
        .value(row -> Long.toBinaryString(row.getLong(0)));
    define("hex(primitive value) -> string")
        .summary("An integer in base 16, or two hexadecimal digits for each byte of other values.")
        .example("hex('aZ')", "615A")
        .bind(
            call ->
                call.type(0).isIntegral()
                    ? call.result()
                        .value(row -> Long.toHexString(row.getLong(0)).toUpperCase(Locale.ROOT))
                    : call.expect(0, Parameter.TEXT)
                        .result()
                        .writes(
                            row ->
                                Hex.write(row, row.data(0), row.start(0), row.end(0), Hex.UPPER)));
    define("unhex(string digits) -> binary")
        .summary("The bytes that hexadecimal digits stand for; NULL if they are not such digits.")
        .example("string(unhex('614A'))", "aJ")
        .writes(Hex::read);
    define("conv(string number, int from_base, int to_base) -> string")
        .summary(
            "Changes the base, from 2 to 36, of a 64-bit number. A negative base means signed.")
        .example("conv('ff', 16, 10)", "255")
        .value(row -> convert(row.getString(0), row.getInt(1), row.getInt(2)));
  }

  private void defineCodes() {
    define("base64(binary value) -> string")
        .summary("Bytes in Base64.")
        .example("base64(binary('skep'))", "c2tlcA==")
        .value(row -> Base64.getEncoder().encode(row.getBytes(0)));
    define("unbase64(string text) -> binary")
        .summary("The bytes that Base64 text stands for. Other characters are skipped.")
        .example("string(unbase64('c2tlcA=='))", "skep")
        .value(row -> fromBase64(row.getBytes(0)));
    define("encode(string text, string charset) -> binary")
        .summary("Text as bytes in a character set, which must have all its characters.")
        .example("hex(encode('é', 'ISO-8859-1'))", "E9")
        .writes(EncodingFunctions::encode);
    define("decode(binary value, string charset) -> string")
        .summary("The text that bytes in a character set stand for.")
        .example("decode(unhex('E9'), 'ISO-8859-1')", "é")
        .value(EncodingFunctions::decode);
    define("deserialize(string message, string format) -> string")
        .summary(
            "Unpacks Base64 text if the format starts with gzip; otherwise returns it as it is.")
        .example("deserialize('H4sIAAAAAAAAAyvOTi0AAHEaw1QEAAAA', 'gzip')", "skep")
        .value(
            row -> row.getString(1).startsWith("gzip") ? unzip(row.getBytes(0)) : row.getString(0));
  }

  /** Reads digits up to the first that is invalid. A number past 64 bits becomes the greatest. */
  private static @Nullable String convert(String number, int from, int to) {
    int base = Math.abs(to);
    if (number.isEmpty() || !isRadix(from) || !isRadix(base)) {
      return null;
    }
    boolean negative = number.charAt(0) == '-';
    long value = 0;
    for (int i = negative ? 1 : 0; i < number.length(); i++) {
      int digit = number.charAt(i) < 0x80 ? Character.digit(number.charAt(i), from) : -1;
      if (digit < 0) {
        break;
      }
      boolean overflows = Long.compareUnsigned(value, Long.divideUnsigned(-1L - digit, from)) > 0;
      value = overflows ? -1 : value * from + digit;
    }
    if (to > 0) {
      long unsigned = value < 0 ? -1 : -value;
      return Long.toUnsignedString(negative ? unsigned : value, base).toUpperCase(Locale.ROOT);
    }
    return (negative || value < 0 ? "-" : "")
        + Long.toUnsignedString(Math.abs(value), base).toUpperCase(Locale.ROOT);
  }

  private static boolean isRadix(int base) {
    return base >= Character.MIN_RADIX && base <= Character.MAX_RADIX;
  }

  private static byte[] fromBase64(byte[] text) {
    return org.apache.commons.codec.binary.Base64.decodeBase64(text);
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new SkepException(ErrorCode.INVALID_VALUE, "Unknown character set '" + name + "'", e);
    }
  }

  private static void encode(Row row) {
    CharsetEncoder encoder = row.compiled(1, name -> charset(name).newEncoder());
    try {
      ByteBuffer bytes = encoder.encode(CharBuffer.wrap(row.getString(0).toCharArray()));
      byte[] encoded = new byte[bytes.remaining()];
      bytes.get(encoded);
      row.set(encoded);
    } catch (CharacterCodingException e) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE,
          "The text given to encode has a character that " + encoder.charset() + " lacks",
          e);
    }
  }

  private static String decode(Row row) {
    CharsetDecoder decoder = row.compiled(1, name -> charset(name).newDecoder());
    try {
      return decoder.decode(ByteBuffer.wrap(row.data(0), row.start(0), row.length(0))).toString();
    } catch (CharacterCodingException e) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE,
          "The bytes given to decode are not valid " + decoder.charset(),
          e);
    }
  }

  private static String unzip(byte[] message) {
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(fromBase64(message)))) {
      byte[] text = in.readNBytes(Row.MAX_BYTES + 1);
      Row.checkSize(text.length);
      return new String(text, UTF_8);
    } catch (IOException e) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE, "The message given to deserialize is not gzip", e);
    }
  }
}
