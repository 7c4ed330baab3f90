package io.skep.formats.io;

import static java.util.Objects.requireNonNullElse;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.warehouse.fs.Location;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.nio.BufferUnderflowException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words the failures of files and of the formats' libraries for users. */
public final class FileFailures {
  private FileFailures() {}

  public static SkepException reading(Location file, Exception failure) {
    if (failure instanceof SkepException worded) {
      // Types that are out of range are refused by code that knows of no file.
      return worded.code().category() == ErrorCode.Category.SEMANTIC
          ? new SkepException(
              worded.code(), "Cannot read " + file + ": " + worded.getMessage(), worded)
          : worded;
    }
    ErrorCode code =
        failure instanceof FileSystemException ? ErrorCode.IO_ERROR : ErrorCode.BAD_FILE;
    return new SkepException(code, "Cannot read " + file + ": " + cause(failure), failure);
  }

  public static SkepException writing(Location file, Exception failure) {
    if (failure instanceof SkepException worded) {
      return worded;
    }
    Throwable root = root(failure);
    return new SkepException(
        ErrorCode.IO_ERROR,
        "Cannot write " + file + ": " + requireNonNullElse(root.getMessage(), root.toString()),
        failure);
  }

  private static String cause(Exception failure) {
    if (failure instanceof BadDataException) {
      return String.valueOf(failure.getMessage());
    }
    return switch (root(failure)) {
      case BadDataException bad -> String.valueOf(bad.getMessage());
      case NoSuchFileException _, FileNotFoundException _ -> "it no longer exists";
      case AccessDeniedException _ -> "permission denied";
      case EOFException _, BufferUnderflowException _ ->
          "it ends too soon, so it is truncated or corrupt";
      case IndexOutOfBoundsException _, NullPointerException _, NegativeArraySizeException _ ->
          "it is corrupt";
      case Throwable other when other.getMessage() != null ->
          "it is corrupt or unreadable (" + other.getMessage().lines().findFirst().orElse("") + ")";
      default -> "it is corrupt";
    };
  }

  private static Throwable root(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? failure : root(cause);
  }
}
