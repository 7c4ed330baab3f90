package io.skep.transport.security;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A file of salted password hashes, one line a user: {@code name:pbkdf2-sha256:rounds:salt:hash}.
 * It is read at each login, so a change needs no restart.
 */
public final class PasswordFile implements Passwords {
  private static final Logger LOG = LoggerFactory.getLogger(PasswordFile.class);
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.@-]{0,127}");
  private static final String SCHEME = "pbkdf2-sha256";
  private static final int ROUNDS = 600_000;
  private static final int SALT_BYTES = 16;
  private static final int HASH_BITS = 256;

  private final Path file;
  private final Signer signer = new Signer();

  /** A quick proof of each user's last good login, for HTTP clients that log in with every call. */
  private final Map<String, String> proofs = new ConcurrentHashMap<>();

  private PasswordFile(Path file) {
    this.file = file.toAbsolutePath();
  }

  public static PasswordFile of(Settings settings) {
    String named = settings.get(SecuritySettings.PASSWORD_FILE);
    return new PasswordFile(
        named.isEmpty()
            ? settings.get(CoreSettings.STATE_DIRECTORY).resolve("users")
            : Path.of(named));
  }

  public Path path() {
    return file;
  }

  public List<String> users() throws IOException {
    return List.copyOf(read().keySet());
  }

  /** Adds a user, or changes their password. */
  public void put(String user, String password) throws IOException {
    if (!NAME.matcher(user).matches()) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE,
          "A user name is up to 128 letters, digits and the signs _ . @ -");
    }
    if (password.isEmpty()) {
      throw new SkepException(ErrorCode.INVALID_VALUE, "The password may not be empty");
    }
    byte[] salt = new byte[SALT_BYTES];
    new SecureRandom().nextBytes(salt);
    HexFormat hex = HexFormat.of();
    String hash = hex.formatHex(hash(password, salt, ROUNDS));
    Map<String, String> entries = read();
    entries.put(user, SCHEME + ":" + ROUNDS + ":" + hex.formatHex(salt) + ":" + hash);
    write(entries);
  }

  /** Removes a user, and returns whether there was one. */
  public boolean remove(String user) throws IOException {
    Map<String, String> entries = read();
    if (entries.remove(user) == null) {
      return false;
    }
    write(entries);
    return true;
  }

  @Override
  public Optional<String> check(String user, String password) throws LoginException {
    try {
      String entry = read().get(user);
      if (entry == null) {
        // Takes as long as a wrong password, so that timing does not tell which names exist.
        hash(password, new byte[SALT_BYTES], ROUNDS);
        return Optional.empty();
      }
      String login = entry + ":" + password;
      if (!signer.verify(login, proofs.getOrDefault(user, ""))) {
        if (!matches(entry, password)) {
          return Optional.empty();
        }
        proofs.put(user, signer.sign(login));
      }
      return Optional.of(user);
    } catch (IOException | IllegalArgumentException e) {
      LOG.error("Cannot read the password file {}: {}", file, e.toString());
      throw new LoginException("The server cannot read its password file", e);
    }
  }

  private static boolean matches(String entry, String password) throws IOException {
    String[] parts = entry.split(":");
    if (parts.length != 4 || !parts[0].equals(SCHEME)) {
      throw new IOException("an entry is not a " + SCHEME + " hash");
    }
    HexFormat hex = HexFormat.of();
    return MessageDigest.isEqual(
        hash(password, hex.parseHex(parts[2]), Integer.parseInt(parts[1])), hex.parseHex(parts[3]));
  }

  private static byte[] hash(String password, byte[] salt, int rounds) {
    try {
      return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
          .generateSecret(new PBEKeySpec(password.toCharArray(), salt, rounds, HASH_BITS))
          .getEncoded();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JDK has PBKDF2", e);
    }
  }

  private Map<String, String> read() throws IOException {
    Map<String, String> entries = new TreeMap<>();
    for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
      String[] parts = line.strip().split(":", 2);
      if (parts.length == 2) {
        entries.put(parts[0], parts[1]);
      }
    }
    return entries;
  }

  private void write(Map<String, String> entries) throws IOException {
    Path directory = Files.createDirectories(file.resolveSibling(""));
    // A temporary file is born readable by its owner alone.
    Path draft = Files.createTempFile(directory, ".users", null);
    Files.write(
        draft, entries.entrySet().stream().map(e -> e.getKey() + ":" + e.getValue()).toList());
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
