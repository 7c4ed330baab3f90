package io.skep.transport.security;

import javax.security.sasl.SaslServer;
import org.jspecify.annotations.Nullable;

/** One client's way through a SASL mechanism. */
@FunctionalInterface
public interface SaslLogin {
  /** What follows from a client's token. */
  sealed interface Step {}

  /** A token for the client to answer. */
  record Challenge(byte[] token) implements Step {}

  /**
   * The end of the login.
   *
   * @param protection wraps every later frame, if the two sides agreed on that
   */
  record Success(String user, @Nullable SaslServer protection) implements Step {}

  /** Takes the client's next token. It may block. */
  Step respond(byte[] token) throws LoginException;
}
