package io.skep.formats.io;

/** What is wrong with a file, in words that follow "Cannot read FILE: ". */
public final class BadDataException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadDataException(String cause) {
    super(cause);
  }

  public static BadDataException corrupt(String detail) {
    return new BadDataException("it is corrupt (" + detail + ")");
  }
}
