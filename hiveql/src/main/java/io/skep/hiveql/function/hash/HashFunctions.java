package io.skep.hiveql.function.hash;

import io.skep.core.text.TextBuffer;
import io.skep.core.type.Primitive;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Set;
import java.util.zip.CRC32;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.apache.commons.codec.digest.DigestUtils;

/** Hashes, checksums and encryption. */
public final class HashFunctions extends Family {
  private static final Set<Integer> SHA2_BITS = Set.of(224, 256, 384, 512);
  private static final Set<Integer> AES_KEY_BYTES = Set.of(16, 24, 32);

  public HashFunctions() {
    super("Hashes and encryption");
    define("hash([any value, ...]) -> int")
        .summary("The hash by which tables with bucketing version 1 place rows.")
        .example("hash('abc')", "96354")
        .bind(call -> hash(call, BucketHash.VERSION_1));
    define("murmur_hash([any value, ...]) -> int")
        .summary("The hash by which tables with bucketing version 2 place rows.")
        .example("murmur_hash('abc')", "-885266671")
        .bind(call -> hash(call, BucketHash.VERSION_2));
    define("crc32(text value) -> bigint")
        .summary("The CRC-32 checksum.")
        .example("crc32('skep')", "1422072433")
        .writes(
            row -> {
              CRC32 checksum = new CRC32();
              checksum.update(row.data(0), row.start(0), row.length(0));
              row.setLong(checksum.getValue());
            });
    define("md5(text value) -> string")
        .summary("The MD5 digest, in hexadecimal.")
        .example("md5('skep')", "852d3e8d8a123098c8c5d26ff5f1d16f")
        .bind(call -> digest(call, "MD5"));
    define("sha1(text value) -> string", "sha")
        .summary("The SHA-1 digest, in hexadecimal.")
        .example("sha1('skep')", "ae5810cd293833d4c8a395bb7f68aa4382b54a9a")
        .bind(call -> digest(call, "SHA-1"));
    define("sha2(text value, int bits) -> string")
        .summary("The SHA-2 digest of 224, 256 (or 0), 384 or 512 bits; NULL for another size.")
        .example("length(sha2('skep', 256))", "64")
        .bind(HashFunctions::sha2);
    define("aes_encrypt(binary value, binary key) -> binary")
        .summary("Encrypts with AES in ECB mode; NULL unless the key has 16, 24 or 32 bytes.")
        .example("base64(aes_encrypt('honey', '0123456789abcdef'))", "oFLMfcJ1725FfwfWGDgQ4g==")
        .bind(call -> call.result().perThread(() -> aes(Cipher.ENCRYPT_MODE)));
    define("aes_decrypt(binary value, binary key) -> binary")
        .summary("Undoes aes_encrypt; NULL if the value was not encrypted with this key.")
        .example(
            "string(aes_decrypt(unbase64('oFLMfcJ1725FfwfWGDgQ4g=='), '0123456789abcdef'))",
            "honey")
        .bind(call -> call.result().perThread(() -> aes(Cipher.DECRYPT_MODE)));
  }

  private static Expression hash(Invocation call, BucketHash hash) {
    return call.result()
        .seeingNulls()
        .writes(row -> row.setLong(hash.hash(row.vectors(), row.index())));
  }

  private static Expression sha2(Invocation call) {
    if (!(call.constant(1) instanceof Integer bits) || (bits != 0 && !SHA2_BITS.contains(bits))) {
      return Literal.nullOf(Primitive.STRING);
    }
    return digest(call, "SHA-" + (bits == 0 ? 256 : bits));
  }

  private static Expression digest(Invocation call, String algorithm) {
    return call.result()
        .perThread(
            () -> {
              MessageDigest digest = DigestUtils.getDigest(algorithm);
              return row -> {
                digest.update(row.data(0), row.start(0), row.length(0));
                byte[] hash = digest.digest();
                Hex.write(row, hash, 0, hash.length, Hex.LOWER);
              };
            });
  }

  @SuppressWarnings("InsecureCryptoUsage") // Values that Hive encrypted must still decrypt.
  private static Row.Writer aes(int mode) {
    Cipher cipher;
    try {
      cipher = Cipher.getInstance("AES/ECB/PKCS5Padding");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JDK has AES", e);
    }
    TextBuffer key = new TextBuffer();
    return row -> {
      if (!AES_KEY_BYTES.contains(row.length(1))) {
        row.setNull();
        return;
      }
      try {
        if (!Arrays.equals(key.bytes(), 0, key.length(), row.data(1), row.start(1), row.end(1))) {
          cipher.init(mode, new SecretKeySpec(row.getBytes(1), "AES"));
          key.clear();
          key.append(row.getBytes(1));
        }
        row.set(cipher.doFinal(row.data(0), row.start(0), row.length(0)));
      } catch (GeneralSecurityException e) {
        // After a failure the cipher must be set up again.
        key.clear();
        row.setNull();
      }
    };
  }
}
