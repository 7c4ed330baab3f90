package io.skep.transport.security;

import static io.skep.core.settings.Setting.Scope.SERVER;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Settings;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** How clients log in, and how their connections are protected. */
public final class SecuritySettings {
  /** A way of proving who one is. */
  public enum Method {
    FILE,
    LDAP,
    KERBEROS
  }

  public static final Setting<Set<Method>> AUTHENTICATION =
      new Setting<>(
          "hive.server2.authentication",
          "NONE",
          SERVER,
          "NONE (or NOSASL), or any of FILE, LDAP and KERBEROS, separated by commas.",
          SecuritySettings::methods);
  public static final Setting<Boolean> LISTEN_INSECURELY =
      Setting.flag(
          "skep.insecure.listen.without.authentication",
          false,
          SERVER,
          "Let ports listen beyond loopback though authentication is off.");
  public static final Setting<List<String>> ADMINS =
      list("hive.users.in.admin.role", "The users who hold the admin role.");
  public static final Setting<List<String>> ALLOWED_HOSTS =
      list(
          "skep.http.allowed.hosts",
          "Names by which HTTP clients may address the server, besides its own; * allows any.");
  public static final Setting<Duration> COOKIE_LIFE =
      Setting.duration(
          "hive.server2.thrift.http.cookie.max.age",
          "1h",
          TimeUnit.SECONDS,
          SERVER,
          "How long a cookie stands in for an HTTP client's credentials.");
  public static final Setting<String> PASSWORD_FILE =
      text(
          "skep.authentication.file",
          "The file that `skep user` keeps. Unset, it is `users` in the state directory.");

  public static final Setting<String> LDAP_URL =
      text("hive.server2.authentication.ldap.url", "The LDAP servers, separated by spaces.");
  public static final Setting<String> LDAP_BASE =
      text("hive.server2.authentication.ldap.baseDN", "The entry below which users are.");
  public static final Setting<String> LDAP_NAME_ATTRIBUTE =
      Setting.text(
          "hive.server2.authentication.ldap.guidKey",
          "uid",
          SERVER,
          "The attribute that holds a user's name.");
  public static final Setting<String> LDAP_PATTERNS =
      text(
          "hive.server2.authentication.ldap.userDNPattern",
          "Users' distinguished names, with %s for the name, separated by colons.");
  public static final Setting<String> LDAP_DOMAIN =
      text("hive.server2.authentication.ldap.Domain", "Bind as name@domain (Active Directory).");
  public static final Setting<List<String>> LDAP_USERS =
      list("hive.server2.authentication.ldap.userFilter", "If set, the only users admitted.");
  public static final Setting<List<String>> LDAP_GROUPS =
      list(
          "hive.server2.authentication.ldap.groupFilter",
          "If set, only members of these groups below the base entry are admitted.");
  public static final Setting<String> LDAP_MEMBER_ATTRIBUTE =
      Setting.text(
          "hive.server2.authentication.ldap.groupMembershipKey",
          "member",
          SERVER,
          "The attribute of a group that lists its members.");

  public static final Setting<String> KERBEROS_PRINCIPAL =
      text(
          "hive.server2.authentication.kerberos.principal",
          "The server's principal, such as hive/_HOST@EXAMPLE.COM.");
  public static final Setting<String> KERBEROS_KEYTAB =
      text("hive.server2.authentication.kerberos.keytab", "The keytab of the server's principal.");
  public static final Setting<String> SPNEGO_PRINCIPAL =
      text(
          "hive.server2.authentication.spnego.principal",
          "A second principal for HTTP clients, such as HTTP/_HOST@EXAMPLE.COM.");
  public static final Setting<String> SPNEGO_KEYTAB =
      text("hive.server2.authentication.spnego.keytab", "The keytab of the SPNEGO principal.");
  public static final Setting<String> SASL_QOP =
      Setting.choice(
          "hive.server2.thrift.sasl.qop",
          "auth",
          List.of("auth", "auth-int", "auth-conf"),
          SERVER,
          "Whether Kerberos also signs (auth-int) or encrypts (auth-conf) binary connections.");

  public static final Setting<Boolean> TLS =
      Setting.flag(
          "hive.server2.use.SSL", false, SERVER, "Use TLS for SQL clients and for the web UI.");
  public static final Setting<String> KEYSTORE =
      text("hive.server2.keystore.path", "A PKCS12 or JKS file with the server's key.");
  public static final Setting<String> KEYSTORE_PASSWORD =
      text("hive.server2.keystore.password", "The keystore's password.");
  public static final Setting<Boolean> WEB_TLS =
      Setting.flag("hive.server2.webui.use.ssl", false, SERVER, "Use TLS for the web UI.");
  public static final Setting<String> WEB_KEYSTORE =
      text("hive.server2.webui.keystore.path", "The web UI's keystore, if it has its own.");
  public static final Setting<String> WEB_KEYSTORE_PASSWORD =
      text("hive.server2.webui.keystore.password", "The password of the web UI's keystore.");

  public static final Setting<Boolean> METASTORE_TLS =
      Setting.flag("hive.metastore.use.SSL", false, SERVER, "Use TLS on the metastore's port.");
  public static final Setting<String> METASTORE_KEYSTORE =
      text("hive.metastore.keystore.path", "The metastore's keystore, if it has its own.");
  public static final Setting<String> METASTORE_KEYSTORE_PASSWORD =
      text("hive.metastore.keystore.password", "The password of the metastore's keystore.");
  public static final Setting<Boolean> METASTORE_SASL =
      Setting.flag(
          "hive.metastore.sasl.enabled", false, SERVER, "Use Kerberos on the metastore's port.");
  public static final Setting<String> METASTORE_PRINCIPAL =
      text("hive.metastore.kerberos.principal", "The metastore's principal, if it has its own.");
  public static final Setting<String> METASTORE_KEYTAB =
      text("hive.metastore.kerberos.keytab.file", "The keytab of the metastore's principal.");
  public static final Setting<List<String>> METASTORE_USERS =
      list(
          "skep.metastore.trusted.users",
          "Who besides admins may use the metastore's port, with all rights, once logins are on.");

  private SecuritySettings() {}

  /** Whether SQL clients must prove who they are. */
  public static boolean authenticates(Settings settings) {
    return !settings.get(AUTHENTICATION).isEmpty();
  }

  private static Setting<String> text(String key, String description) {
    return Setting.text(key, "", SERVER, description);
  }

  private static Setting<List<String>> list(String key, String description) {
    return Setting.list(key, SERVER, description);
  }

  private static Set<Method> methods(String text) {
    Set<Method> methods = EnumSet.noneOf(Method.class);
    for (String name : text.strip().toUpperCase(Locale.ROOT).split("\\s*,\\s*")) {
      switch (name) {
        case "", "NONE", "NOSASL" -> {}
        case "FILE", "LDAP", "KERBEROS" -> methods.add(Method.valueOf(name));
        default ->
            throw new IllegalArgumentException("expected NONE, NOSASL, FILE, LDAP or KERBEROS");
      }
    }
    return methods;
  }
}
