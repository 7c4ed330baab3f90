package io.skep.transport.security;

import java.util.Optional;

/** Somewhere that passwords can be checked. */
interface Passwords {
  /** The user's one true name if the password, which is not empty, is theirs. */
  Optional<String> check(String user, String password) throws LoginException;
}
