package io.skep.cli.shell;

import io.skep.server.settings.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.regex.Pattern;
import org.jline.reader.impl.history.DefaultHistory;

/** The history of what was typed, with no password in it. */
final class SafeHistory extends DefaultHistory {
  private static final Pattern CONNECT =
      Pattern.compile("(?i)(!connect[ \\t]+\\S+[ \\t]+\\S+)[ \\t]+.+");

  /** The name in {@code set name = value}, or in a property such as {@code 'name' = 'value'}. */
  private static final Pattern ASSIGNED = Pattern.compile("(?<![\\w.-])([\\w.-]++)['\"]?\\s*+=");

  static Path privateFile(Path file) throws IOException {
    if (Files.notExists(file)) {
      Files.createFile(
          file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }
    return file;
  }

  @Override
  public void add(Instant time, String line) {
    boolean holdsSecret =
        !Secrets.mask(line).equals(line)
            || ASSIGNED
                .matcher(line)
                .results()
                .anyMatch(name -> Secrets.isSecretName(name.group(1)))
            || line.matches("(?is).*\\bidentified\\s.*");
    if (!holdsSecret) {
      super.add(time, CONNECT.matcher(line).replaceAll("$1"));
    }
  }
}
