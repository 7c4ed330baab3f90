package io.skep.server.operation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes one line of JSON for each statement, to a file a day in the state directory. */
public final class AuditLog implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(AuditLog.class);
  private static final int FORMAT_VERSION = 1;

  private final Path directory;
  private final Duration retention;
  private @Nullable LocalDate day;
  private @Nullable OutputStream file;

  public AuditLog(Settings settings) {
    this.directory = settings.get(CoreSettings.STATE_DIRECTORY).resolve("audit");
    this.retention = settings.get(OperationSettings.AUDIT_RETENTION);
  }

  public void record(TrackedQuery query, TrackedQuery.Outcome outcome) {
    JsonObject line = new JsonObject();
    line.addProperty("version", FORMAT_VERSION);
    line.addProperty("time", query.started().toString());
    line.addProperty("user", query.caller().user());
    line.addProperty("login", query.caller().login());
    line.addProperty("address", query.caller().address().getHostAddress());
    line.addProperty("session", query.sessionId().toString());
    line.addProperty("query", query.id());
    line.addProperty("database", query.database());
    line.addProperty("statement", query.text());
    SkepException failure = outcome.failure();
    line.addProperty("state", outcome.state().name());
    line.addProperty("millis", Duration.between(query.started(), outcome.ended()).toMillis());
    line.addProperty("rows", outcome.rows());
    // The code and not the message, which may quote data.
    line.addProperty("error", failure == null ? null : failure.code().name());
    append((line + "\n").getBytes(UTF_8));
  }

  private synchronized void append(byte[] line) {
    try {
      LocalDate today = LocalDate.now(ZoneOffset.UTC);
      if (file == null || !today.equals(day)) {
        close();
        file = open(today);
        day = today;
      }
      file.write(line);
    } catch (IOException e) {
      LOG.error("Cannot write the audit log in {}: {}", directory, e.toString());
    }
  }

  private OutputStream open(LocalDate today) throws IOException {
    Files.createDirectories(directory.resolveSibling(""));
    Files.createDirectories(
        directory,
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    if (retention.isPositive()) {
      String oldest = fileName(today.minusDays(retention.toDays() + 1));
      try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, "????-??-??.jsonl")) {
        for (Path old : files) {
          if (old.getFileName().toString().compareTo(oldest) < 0) {
            Files.deleteIfExists(old);
          }
        }
      }
    }
    // Not a channel, which one interrupted writer would close for all.
    return new FileOutputStream(directory.resolve(fileName(today)).toFile(), true);
  }

  private static String fileName(LocalDate date) {
    return date + ".jsonl";
  }

  @Override
  public synchronized void close() {
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException e) {
      LOG.error("Cannot close the audit log in {}: {}", directory, e.toString());
    }
    file = null;
  }
}
