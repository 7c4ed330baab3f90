package io.skep.core.error;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A failure that a user is meant to read: the message names the cause and, if known, the cure. */
public final class SkepException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ErrorCode code;
  private final @Nullable SourcePosition position;

  public SkepException(ErrorCode code, String message) {
    this(code, null, message, null);
  }

  public SkepException(ErrorCode code, String message, @Nullable Throwable cause) {
    this(code, null, message, cause);
  }

  public SkepException(ErrorCode code, SourcePosition position, String message) {
    this(code, position, message, null);
  }

  private SkepException(
      ErrorCode code,
      @Nullable SourcePosition position,
      String message,
      @Nullable Throwable cause) {
    super(message, cause);
    this.code = code;
    this.position = position;
  }

  /** A refusal that Hive would not make, which therefore says how to get Hive's behaviour. */
  public static SkepException strict(ErrorCode code, String message) {
    return new SkepException(code, message + " (set skep.strict=false for Hive's behaviour)");
  }

  public ErrorCode code() {
    return code;
  }

  public Optional<SourcePosition> position() {
    return Optional.ofNullable(position);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  /** This error placed at {@code where}, unless it already has a more exact position. */
  public SkepException at(SourcePosition where) {
    return position != null ? this : new SkepException(code, where, getMessage(), getCause());
  }
}
