package io.skep.jdbc.wire;

import java.security.PrivilegedExceptionAction;
import java.sql.SQLException;
import java.sql.SQLInvalidAuthorizationSpecException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javax.security.auth.Subject;
import javax.security.auth.login.AppConfigurationEntry;
import javax.security.auth.login.Configuration;
import javax.security.auth.login.LoginContext;
import javax.security.auth.login.LoginException;
import org.ietf.jgss.GSSContext;
import org.ietf.jgss.GSSManager;
import org.ietf.jgss.GSSName;
import org.ietf.jgss.Oid;

/** Kerberos credentials: from a keytab, from the caller's JAAS subject, or from kinit's cache. */
final class KerberosLogin {
  private static final String MECHANISM = "1.2.840.113554.1.2.2";
  private static final String PRINCIPAL_NAME_TYPE = MECHANISM + ".1";

  private final ConnectionUrl url;
  private final String principal;

  KerberosLogin(ConnectionUrl url, String host) throws SQLException {
    this.url = url;
    principal = url.option("principal", "").replace("_HOST", host.toLowerCase(Locale.ROOT));
    if (!principal.matches("[^/@]+/[^/@]+(@.+)?")) {
      throw ConnectionUrl.invalid("principal must have the form service/host@REALM");
    }
  }

  static boolean isOn(ConnectionUrl url) {
    return !url.option("principal", "").isEmpty();
  }

  String service() {
    return principal.split("[/@]")[0];
  }

  String host() {
    return principal.split("[/@]")[1];
  }

  /** A fresh token for HTTP's Negotiate scheme. */
  byte[] token() throws SQLException {
    return run(
        () -> {
          GSSManager manager = GSSManager.getInstance();
          GSSName server = manager.createName(principal, new Oid(PRINCIPAL_NAME_TYPE));
          GSSContext context =
              manager.createContext(server, new Oid(MECHANISM), null, GSSContext.DEFAULT_LIFETIME);
          try {
            context.requestMutualAuth(false);
            return context.initSecContext(new byte[0], 0, 0);
          } finally {
            context.dispose();
          }
        });
  }

  @SuppressWarnings("removal") // Its successor, Subject.callAs, needs Java 18.
  <T> T run(PrivilegedExceptionAction<T> action) throws SQLException {
    try {
      return url.optionIs("kerberosAuthType", "fromSubject")
          ? action.run()
          : Subject.doAs(logIn(), action);
    } catch (Exception e) {
      throw new SQLInvalidAuthorizationSpecException(
          "Kerberos login failed: " + Errors.describe(e), "28000", e);
    }
  }

  private Subject logIn() throws LoginException {
    Map<String, String> options = new HashMap<>();
    options.put("doNotPrompt", "true");
    options.put("refreshKrb5Config", "true");
    String keytab = url.option("clientKeytab", "");
    if (keytab.isEmpty()) {
      options.put("useTicketCache", "true");
    } else {
      options.put("useKeyTab", "true");
      options.put("keyTab", keytab);
      options.put("principal", url.option("clientPrincipal", url.user()));
    }
    AppConfigurationEntry module =
        new AppConfigurationEntry(
            "com.sun.security.auth.module.Krb5LoginModule",
            AppConfigurationEntry.LoginModuleControlFlag.REQUIRED,
            options);
    Configuration configuration =
        new Configuration() {
          @Override
          public AppConfigurationEntry[] getAppConfigurationEntry(String name) {
            return new AppConfigurationEntry[] {module};
          }
        };
    LoginContext context = new LoginContext("skep", new Subject(), null, configuration);
    context.login();
    return context.getSubject();
  }
}
