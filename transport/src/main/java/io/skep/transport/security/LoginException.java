package io.skep.transport.security;

/** A refused login. The message goes to the client and the log, so it holds no secret. */
public final class LoginException extends Exception {
  private static final long serialVersionUID = 1;

  LoginException(String message) {
    super(message);
  }

  LoginException(String message, Throwable cause) {
    super(message, cause);
  }
}
