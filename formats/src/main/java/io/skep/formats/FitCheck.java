package io.skep.formats;

import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.task.TaskContext;
import io.skep.formats.io.FileFailures;
import io.skep.formats.io.FileInput;
import io.skep.formats.spi.FileFormat;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.OpenSplit;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Samples files before they join a table, and refuses one that plainly does not fit it. */
public final class FitCheck {
  /** Of more files than this, an evenly spread few are sampled. */
  private static final int MAX_FILES = 32;

  private FitCheck() {}

  /**
   * Throws if a file does not fit, with the cause and the cure. With {@code skep.strict=false} it
   * refuses only what Hive does: a file in another format.
   *
   * @param storage the table's, or that of the partition which the files are to join
   */
  public static void check(
      Table table, Storage storage, List<FileEntry> entries, FileService files, TaskContext task) {
    if (!task.settings().get(FormatSettings.CHECK_FORMAT)) {
      return;
    }
    FileFormat format = Formats.find(table, storage, task.code());
    if (format.kind() == FileKind.ANY) {
      return;
    }
    List<Integer> all = IntStream.range(0, storage.columns().size()).boxed().toList();
    ReadSpec spec = new ReadSpec(table.withStorage(storage), storage, all, List.of(), files, task);
    List<FileEntry> data = entries.stream().filter(e -> !e.directory() && e.size() > 0).toList();
    int samples = Math.min(data.size(), MAX_FILES);
    for (long i = 0; i < samples; i++) {
      task.cancellation().check();
      check(format, data.get((int) (i * data.size() / samples)), spec);
    }
  }

  private static void check(FileFormat format, FileEntry file, ReadSpec spec) {
    boolean strict = spec.task().settings().get(CoreSettings.STRICT);
    if (!strict && format.kind() == FileKind.TEXT) {
      return;
    }
    try (FileInput input = FileInput.open(spec.files(), file)) {
      FileKind kind = FileKind.of(input);
      if (!format.kind().accepts(kind, file.location())) {
        String message = refusal(file, spec, kind.mismatch(format.kind()));
        throw format.kind() == FileKind.TEXT
            ? SkepException.strict(ErrorCode.BAD_FILE, message)
            : new SkepException(ErrorCode.BAD_FILE, message);
      }
      Optional<String> misfit =
          strict ? format.misfit(OpenSplit.whole(input, spec)) : Optional.empty();
      if (misfit.isPresent()) {
        throw SkepException.strict(ErrorCode.BAD_FILE, refusal(file, spec, misfit.get()));
      }
      if (strict && format.kind() != FileKind.TEXT) {
        checkTypes(format, OpenSplit.whole(input, spec));
      }
    } catch (IOException | RuntimeException e) {
      throw FileFailures.reading(file.location(), e);
    }
  }

  /** Opening a file fails if it is cut short, or holds a column that cannot become the table's. */
  private static void checkTypes(FileFormat format, OpenSplit file) throws IOException {
    new CheckedReader(file, format.open(file)).close();
  }

  private static String refusal(FileEntry file, ReadSpec spec, String cause) {
    return "File " + file.location() + " does not fit table " + spec.table().name() + ": " + cause;
  }
}
