package io.skep.transport.security;

import java.net.InetAddress;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The ways of logging in to a port. With none, a client is whoever it says it is. */
final class Logins {
  private static final Logger LOG = LoggerFactory.getLogger(Logins.class);
  private static final int MAX_NAME_LENGTH = 256;

  private final List<Passwords> passwords;
  private final @Nullable Kerberos kerberos;
  private final Predicate<String> admitted;
  private final LoginThrottle throttle = new LoginThrottle(InstantSource.system());

  Logins(List<Passwords> passwords, @Nullable Kerberos kerberos, Predicate<String> admitted) {
    this.passwords = List.copyOf(passwords);
    this.kerberos = kerberos;
    this.admitted = admitted;
  }

  boolean areRequired() {
    return takePasswords() || takeKerberos();
  }

  boolean takePasswords() {
    return !passwords.isEmpty();
  }

  boolean takeKerberos() {
    return kerberos != null;
  }

  String byPassword(String user, String password, InetAddress address) throws LoginException {
    if (user.length() > MAX_NAME_LENGTH || user.chars().anyMatch(Character::isISOControl)) {
      throw new LoginException("The user name is too long or holds a control character");
    }
    if (!areRequired()) {
      return user;
    }
    if (!takePasswords()) {
      throw new LoginException("This server takes Kerberos logins, not passwords");
    }
    // LDAP takes an empty password for an anonymous login, and says that it succeeded.
    if (user.isEmpty() || password.isEmpty()) {
      throw new LoginException("Authentication is on: give a user name and a password");
    }
    String attempt = address.getHostAddress() + " " + user.strip().toLowerCase(Locale.ROOT);
    pause(throttle.reserve(attempt));
    for (Passwords source : passwords) {
      Optional<String> name = source.check(user, password);
      if (name.isPresent()) {
        throttle.succeeded(attempt);
        return admit(name.get());
      }
    }
    throttle.failed(attempt);
    LOG.warn("Failed login as '{}' from {}", user, address.getHostAddress());
    throw new LoginException("Error validating the login: wrong user name or password");
  }

  SaslLogin gssapi() throws LoginException {
    SaslLogin login = kerberos().gssapi();
    return token -> {
      SaslLogin.Step step = login.respond(token);
      if (step instanceof SaslLogin.Success success) {
        admit(success.user());
      }
      return step;
    };
  }

  Kerberos.Negotiated bySpnego(byte[] token) throws LoginException {
    Kerberos.Negotiated negotiated = kerberos().negotiate(token);
    admit(negotiated.user());
    return negotiated;
  }

  private Kerberos kerberos() throws LoginException {
    if (kerberos == null) {
      throw new LoginException("Kerberos is off on this server; leave the principal out");
    }
    return kerberos;
  }

  private String admit(String user) throws LoginException {
    if (!admitted.test(user)) {
      throw new LoginException(
          "%s may not use this port; see %s"
              .formatted(user, SecuritySettings.METASTORE_USERS.key()));
    }
    return user;
  }

  private static void pause(Duration wait) throws LoginException {
    try {
      Thread.sleep(wait);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new LoginException("The server is stopping", e);
    }
  }
}
