package io.skep.transport.security;

import static java.util.Objects.requireNonNullElse;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Setting;
import io.skep.core.settings.Settings;
import java.io.File;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.security.auth.Subject;
import javax.security.auth.callback.Callback;
import javax.security.auth.kerberos.KerberosPrincipal;
import javax.security.auth.kerberos.KeyTab;
import javax.security.sasl.AuthorizeCallback;
import javax.security.sasl.Sasl;
import javax.security.sasl.SaslServer;
import org.ietf.jgss.GSSContext;
import org.ietf.jgss.GSSCredential;
import org.ietf.jgss.GSSException;
import org.ietf.jgss.GSSManager;
import org.ietf.jgss.Oid;

/** Accepts Kerberos tickets, by SASL GSSAPI and by HTTP's SPNEGO. It never talks to the KDC. */
final class Kerberos {
  private static final Pattern SERVICE = Pattern.compile("([^/@]+)/([^/@]+)(@[^/@]+)?");
  private static final String KERBEROS_OID = "1.2.840.113554.1.2.2";
  private static final String SPNEGO_OID = "1.3.6.1.5.5.2";

  /** A user, and the token by which the server proves itself in turn. */
  record Negotiated(String user, byte[] token) {}

  private final Subject subject = new Subject();
  private final KerberosPrincipal principal;
  private final String protection;

  Kerberos(Settings settings, Setting<String> name, Setting<String> keytab) {
    protection = settings.get(SecuritySettings.SASL_QOP);
    principal = addKeys(settings, name, keytab);
    if (!settings.get(SecuritySettings.SPNEGO_PRINCIPAL).isEmpty()) {
      addKeys(settings, SecuritySettings.SPNEGO_PRINCIPAL, SecuritySettings.SPNEGO_KEYTAB);
    }
  }

  private KerberosPrincipal addKeys(
      Settings settings, Setting<String> name, Setting<String> keytab) {
    Matcher parts = SERVICE.matcher(settings.get(name));
    if (!parts.matches()) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING, name.key() + " must have the form service/host@REALM");
    }
    String host = parts.group(2).equals("_HOST") ? Sites.canonicalHostName() : parts.group(2);
    KerberosPrincipal service =
        new KerberosPrincipal(parts.group(1) + "/" + host + requireNonNullElse(parts.group(3), ""));
    KeyTab keys = KeyTab.getInstance(service, new File(settings.get(keytab)));
    if (keys.getKeys(service).length == 0) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING,
          "%s names no readable keytab with a key for %s".formatted(keytab.key(), service));
    }
    subject.getPrincipals().add(service);
    subject.getPrivateCredentials().add(keys);
    return service;
  }

  String serviceName() {
    return userName(principal.getName());
  }

  SaslLogin gssapi() throws LoginException {
    String[] parts = principal.getName().split("[/@]");
    SaslServer sasl =
        asServer(
            () ->
                Sasl.createSaslServer(
                    "GSSAPI", parts[0], null, Map.of(Sasl.QOP, protection), Kerberos::authorize));
    return token -> {
      byte[] challenge =
          asServer(() -> requireNonNullElse(sasl.evaluateResponse(token), new byte[0]));
      if (!sasl.isComplete()) {
        return new SaslLogin.Challenge(challenge);
      }
      boolean wraps = !"auth".equals(sasl.getNegotiatedProperty(Sasl.QOP));
      return new SaslLogin.Success(userName(sasl.getAuthorizationID()), wraps ? sasl : null);
    };
  }

  /** A client acts as itself and no one else. */
  private static void authorize(Callback[] callbacks) {
    for (Callback callback : callbacks) {
      if (callback instanceof AuthorizeCallback request) {
        request.setAuthorized(true);
        request.setAuthorizedID(request.getAuthenticationID());
      }
    }
  }

  /** Takes a SPNEGO token, or the bare Kerberos one that Apache's driver sends. */
  Negotiated negotiate(byte[] token) throws LoginException {
    return asServer(
        () -> {
          GSSManager manager = GSSManager.getInstance();
          GSSCredential keys =
              manager.createCredential(
                  null,
                  GSSCredential.INDEFINITE_LIFETIME,
                  new Oid[] {new Oid(KERBEROS_OID), new Oid(SPNEGO_OID)},
                  GSSCredential.ACCEPT_ONLY);
          GSSContext context = manager.createContext(keys);
          try {
            byte[] reply = context.acceptSecContext(token, 0, token.length);
            if (!context.isEstablished()) {
              throw new GSSException(GSSException.NO_CONTEXT);
            }
            return new Negotiated(
                userName(context.getSrcName().toString()), requireNonNullElse(reply, new byte[0]));
          } finally {
            context.dispose();
          }
        });
  }

  /** Hadoop's default rule: the first component within the server's realm, else the whole name. */
  private String userName(String name) {
    return name.endsWith("@" + principal.getRealm()) && !name.contains("\\")
        ? name.split("[/@]")[0]
        : name;
  }

  private <T> T asServer(Callable<T> action) throws LoginException {
    try {
      return Subject.callAs(subject, action);
    } catch (CompletionException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new LoginException("The Kerberos login failed: " + cause.getMessage(), e);
    }
  }
}
