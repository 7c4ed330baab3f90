package io.skep.warehouse.fs;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** Turns a file system's failures into errors that name the file and the cause. */
public final class FileErrors {
  /** Work on files that gives a value. */
  @FunctionalInterface
  public interface Call<T> {
    T call() throws IOException;
  }

  /** Work on files. */
  @FunctionalInterface
  public interface Action {
    void run() throws IOException;
  }

  private FileErrors() {}

  /** The error reads "Cannot {@code verb} {@code location}: cause". */
  public static SkepException cannot(String verb, Location location, IOException failure) {
    return new SkepException(
        ErrorCode.IO_ERROR, "Cannot " + verb + " " + location + ": " + cause(failure), failure);
  }

  public static <T> T call(String verb, Location location, Call<T> work) {
    try {
      return work.call();
    } catch (IOException e) {
      throw cannot(verb, location, e);
    }
  }

  public static void run(String verb, Location location, Action work) {
    try {
      work.run();
    } catch (IOException e) {
      throw cannot(verb, location, e);
    }
  }

  private static String cause(IOException failure) {
    return switch (failure) {
      case NoSuchFileException missing -> missing.getFile() + " does not exist";
      case FileAlreadyExistsException taken -> taken.getFile() + " already exists";
      case AccessDeniedException denied -> "permission denied on " + denied.getFile();
      // Hadoop's messages go on with the remote stack trace.
      default -> String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    };
  }
}
