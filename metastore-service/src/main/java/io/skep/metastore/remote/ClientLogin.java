package io.skep.metastore.remote;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import io.skep.transport.security.SecuritySettings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletionException;
import javax.security.auth.Subject;
import javax.security.auth.callback.Callback;
import javax.security.auth.callback.NameCallback;
import javax.security.auth.callback.PasswordCallback;
import javax.security.auth.login.AppConfigurationEntry;
import javax.security.auth.login.Configuration;
import javax.security.auth.login.LoginContext;
import javax.security.auth.login.LoginException;
import javax.security.sasl.Sasl;
import javax.security.sasl.SaslException;
import org.apache.thrift.transport.TSaslClientTransport;
import org.apache.thrift.transport.TTransport;
import org.apache.thrift.transport.TTransportException;

/** Proves to a remote metastore who this process is: by Kerberos, by a password, or not at all. */
final class ClientLogin {
  private static final String ANY_HOST = "_HOST";

  private final Settings settings;

  ClientLogin(Settings settings) {
    this.settings = settings;
  }

  TTransport open(URI uri, TTransport connection) throws TTransportException, IOException {
    try {
      if (settings.get(SecuritySettings.METASTORE_SASL)) {
        return kerberos(uri, connection);
      }
      if (settings.get(MetastoreSettings.CLIENT_USER).isEmpty()) {
        return connection;
      }
      TTransport transport =
          new TSaslClientTransport(
              "PLAIN", null, "hive", uri.getHost(), Map.of(), this::answer, connection);
      transport.open();
      return transport;
    } catch (LoginException | SaslException e) {
      throw refused(uri, e);
    } catch (TTransportException e) {
      // Trying a refused login again would only lock the account.
      if (e.getCause() == null && e.getType() == TTransportException.UNKNOWN) {
        throw refused(uri, e);
      }
      throw e;
    }
  }

  private TTransport kerberos(URI uri, TTransport connection)
      throws LoginException, TTransportException, IOException {
    String[] service = settings.get(SecuritySettings.METASTORE_PRINCIPAL).split("[/@]");
    if (service.length < 2) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING,
          SecuritySettings.METASTORE_PRINCIPAL.key() + " must have the form service/host@REALM");
    }
    String host = service[1].equals(ANY_HOST) ? uri.getHost() : service[1];
    try {
      return Subject.callAs(
          subject(),
          () -> {
            TTransport transport =
                new TSaslClientTransport(
                    "GSSAPI",
                    null,
                    service[0],
                    host,
                    Map.of(Sasl.QOP, "auth-conf,auth-int,auth", Sasl.SERVER_AUTH, "true"),
                    this::answer,
                    connection);
            transport.open();
            return transport;
          });
    } catch (CompletionException e) {
      throw e.getCause() instanceof TTransportException failure
          ? failure
          : new TTransportException(e.getMessage());
    }
  }

  /** The server's own principal if it has a keytab, and else whoever ran kinit. */
  private Subject subject() throws LoginException, IOException {
    String keytab = settings.get(SecuritySettings.KERBEROS_KEYTAB);
    String ownHost = InetAddress.getLocalHost().getCanonicalHostName().toLowerCase(Locale.ROOT);
    Map<String, String> options =
        keytab.isEmpty()
            ? Map.of("useTicketCache", "true", "doNotPrompt", "true")
            : Map.of(
                "useKeyTab",
                "true",
                "keyTab",
                keytab,
                "doNotPrompt",
                "true",
                "principal",
                settings.get(SecuritySettings.KERBEROS_PRINCIPAL).replace(ANY_HOST, ownHost));
    Configuration configuration =
        new Configuration() {
          @Override
          public AppConfigurationEntry[] getAppConfigurationEntry(String name) {
            return new AppConfigurationEntry[] {
              new AppConfigurationEntry(
                  "com.sun.security.auth.module.Krb5LoginModule",
                  AppConfigurationEntry.LoginModuleControlFlag.REQUIRED,
                  options)
            };
          }
        };
    LoginContext context = new LoginContext("metastore", new Subject(), null, configuration);
    context.login();
    return context.getSubject();
  }

  private void answer(Callback[] callbacks) {
    for (Callback callback : callbacks) {
      if (callback instanceof NameCallback name) {
        name.setName(settings.get(MetastoreSettings.CLIENT_USER));
      } else if (callback instanceof PasswordCallback password) {
        password.setPassword(settings.get(MetastoreSettings.CLIENT_PASSWORD).toCharArray());
      }
    }
  }

  private static SkepException refused(URI uri, Exception cause) {
    return new SkepException(
        ErrorCode.METASTORE_UNAVAILABLE,
        "Cannot log in to the metastore at %s: %s".formatted(uri, cause.getMessage()),
        cause);
  }
}
