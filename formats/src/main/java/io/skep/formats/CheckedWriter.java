package io.skep.formats;

import static java.util.Objects.requireNonNull;

import io.skep.core.vector.Batch;
import io.skep.formats.io.FileFailures;
import io.skep.formats.io.FileOutputBuffer;
import io.skep.formats.spi.FileFormat;
import io.skep.formats.spi.RowWriter;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Writes one file, names it in failures, and deletes it unless it is finished. */
final class CheckedWriter implements FileWriter {
  private final Location file;
  private final FileService files;
  private final FileOutputBuffer out;
  private @Nullable RowWriter rows;
  private boolean finished;

  private CheckedWriter(Location file, FileService files) throws IOException {
    this.file = file;
    this.files = files;
    this.out = new FileOutputBuffer(files.create(file));
  }

  static FileWriter create(FileFormat format, Location file, WriteSpec spec) {
    CheckedWriter writer = null;
    try {
      writer = new CheckedWriter(file, spec.files());
      writer.rows = format.create(writer.out, spec);
      return writer;
    } catch (IOException | RuntimeException e) {
      if (writer != null) {
        writer.close();
      }
      throw FileFailures.writing(file, e);
    }
  }

  @Override
  public void accept(Batch batch) {
    try {
      requireNonNull(rows).write(batch);
    } catch (IOException | RuntimeException e) {
      throw FileFailures.writing(file, e);
    }
  }

  @Override
  public long estimatedSize() {
    return out.position() + (finished ? 0 : requireNonNull(rows).pendingBytes());
  }

  @Override
  public void finish() {
    try {
      requireNonNull(rows).finish();
      out.finish();
      finished = true;
    } catch (IOException | RuntimeException e) {
      throw FileFailures.writing(file, e);
    }
  }

  @Override
  public void close() {
    if (finished) {
      return;
    }
    finished = true;
    out.abandon();
    if (rows != null) {
      IOUtils.closeQuietly(rows::abandon);
    }
    // The failure that led here is the one to report; a file left behind is only staged.
    IOUtils.closeQuietly(() -> files.delete(file));
  }
}
