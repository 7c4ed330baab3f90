package io.skep.transport.security;

import static io.skep.transport.security.SecuritySettings.KERBEROS_KEYTAB;
import static io.skep.transport.security.SecuritySettings.KERBEROS_PRINCIPAL;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.ssl.SslContext;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.transport.security.SecuritySettings.Method;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One port's terms: whether it uses TLS, how clients log in, and which users it admits. */
public final class Security {
  private final boolean listenInsecurely;
  private final @Nullable SslContext tls;
  private final Logins logins;
  private final HttpLogin httpLogin;
  private final Sites sites;

  private Security(Settings settings, @Nullable SslContext tls, Logins logins) {
    this.listenInsecurely = settings.get(SecuritySettings.LISTEN_INSECURELY);
    this.tls = tls;
    this.logins = logins;
    this.httpLogin = new HttpLogin(logins, settings.get(SecuritySettings.COOKIE_LIFE), tls != null);
    this.sites = new Sites(settings.get(SecuritySettings.ALLOWED_HOSTS));
  }

  /** For the ports that SQL clients use. */
  public static Security forSql(Settings settings) {
    SslContext tls =
        settings.get(SecuritySettings.TLS)
            ? Keystores.load(
                settings, SecuritySettings.KEYSTORE, SecuritySettings.KEYSTORE_PASSWORD)
            : null;
    return new Security(
        settings, tls, new Logins(passwords(settings), kerberos(settings), _ -> true));
  }

  /** For the web UI, which shares these logins and so their count of failures. */
  public Security forWebUi(Settings settings) {
    SslContext webTls =
        settings.get(SecuritySettings.WEB_TLS)
            ? Keystores.load(
                settings, SecuritySettings.WEB_KEYSTORE, SecuritySettings.WEB_KEYSTORE_PASSWORD)
            : tls;
    return new Security(settings, webTls, logins);
  }

  /**
   * For the metastore's port. It checks no grants, so once anyone must log in it admits only
   * admins, the users named as trusted, and the metastore's own principal.
   */
  public static Security forMetastore(Settings settings) {
    SslContext tls =
        settings.get(SecuritySettings.METASTORE_TLS)
            ? Keystores.load(
                settings,
                SecuritySettings.METASTORE_KEYSTORE,
                SecuritySettings.METASTORE_KEYSTORE_PASSWORD)
            : null;
    Kerberos kerberos;
    if (!settings.get(SecuritySettings.METASTORE_SASL)) {
      kerberos = kerberos(settings);
    } else if (settings.get(SecuritySettings.METASTORE_PRINCIPAL).isEmpty()) {
      kerberos = new Kerberos(settings, KERBEROS_PRINCIPAL, KERBEROS_KEYTAB);
    } else {
      kerberos =
          new Kerberos(
              settings, SecuritySettings.METASTORE_PRINCIPAL, SecuritySettings.METASTORE_KEYTAB);
    }
    Set<String> trusted = new HashSet<>(settings.get(SecuritySettings.ADMINS));
    trusted.addAll(settings.get(SecuritySettings.METASTORE_USERS));
    if (kerberos != null) {
      trusted.add(kerberos.serviceName());
    }
    return new Security(
        settings, tls, new Logins(passwords(settings), kerberos, trusted::contains));
  }

  private static List<Passwords> passwords(Settings settings) {
    Set<Method> methods = settings.get(SecuritySettings.AUTHENTICATION);
    List<Passwords> sources = new ArrayList<>();
    if (methods.contains(Method.FILE)) {
      sources.add(PasswordFile.of(settings));
    }
    if (methods.contains(Method.LDAP)) {
      sources.add(new Ldap(settings));
    }
    return sources;
  }

  private static @Nullable Kerberos kerberos(Settings settings) {
    return settings.get(SecuritySettings.AUTHENTICATION).contains(Method.KERBEROS)
        ? new Kerberos(settings, KERBEROS_PRINCIPAL, KERBEROS_KEYTAB)
        : null;
  }

  public boolean requiresLogin() {
    return logins.areRequired();
  }

  public Optional<SslContext> tls() {
    return Optional.ofNullable(tls);
  }

  public HttpLogin httpLogin() {
    return httpLogin;
  }

  public Sites sites() {
    return sites;
  }

  /** Begins a SASL login by the mechanism that the client names. */
  public SaslLogin sasl(String mechanism, InetAddress address) throws LoginException {
    return switch (mechanism) {
      case "PLAIN" -> token -> plain(token, address);
      case "GSSAPI" -> logins.gssapi();
      default -> throw new LoginException("The SASL mechanism must be PLAIN or GSSAPI");
    };
  }

  /** RFC 4616. The identity to act as is ignored: a proxy user is asked for with the session. */
  private SaslLogin.Step plain(byte[] token, InetAddress address) throws LoginException {
    String[] parts = new String(token, UTF_8).split("\0", -1);
    if (parts.length != 3) {
      throw new LoginException("The SASL PLAIN message is malformed");
    }
    return new SaslLogin.Success(logins.byPassword(parts[1], parts[2], address), null);
  }

  /** Resolves the address to listen on, and refuses an open port that anyone could reach. */
  public InetAddress bindAddress(String port, String host) {
    InetAddress address;
    try {
      address = InetAddress.getByName(host);
    } catch (UnknownHostException e) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING, "The " + port + " port's host is unknown: " + host, e);
    }
    if (!address.isLoopbackAddress() && !requiresLogin() && !listenInsecurely) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING,
          ("The %s port may not listen on %s with authentication off, since anyone who reaches it"
                  + " could read files and run code. Set %s, or on a trusted network %s=true")
              .formatted(
                  port,
                  host,
                  SecuritySettings.AUTHENTICATION.key(),
                  SecuritySettings.LISTEN_INSECURELY.key()));
    }
    return address;
  }
}
