package io.skep.system.security;

import com.unboundid.ldap.listener.InMemoryDirectoryServer;
import com.unboundid.ldap.listener.InMemoryDirectoryServerConfig;
import com.unboundid.ldap.listener.InMemoryListenerConfig;
import io.skep.system.Programs;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kerby.kerberos.kerb.KrbException;
import org.apache.kerby.kerberos.kerb.server.SimpleKdcServer;

/** What vouches for a test's users and servers: an LDAP directory, a KDC and a certificate. */
final class Authorities implements AutoCloseable {
  static final String PASSWORD = "pass-word";
  static final String KEYSTORE_PASSWORD = "keystore-secret";
  static final String PRINCIPAL = "hive/localhost@EXAMPLE.COM";

  private static final String BASE = "dc=example,dc=com";

  private final Path directory;
  private final InMemoryDirectoryServer ldap;
  private final SimpleKdcServer kdc;

  /** Mira is known to all; Tomas is in the directory too, but not in its group of analysts. */
  Authorities(Path directory) throws Exception {
    this.directory = directory;
    this.ldap = startLdap();
    this.kdc = startKdc();
    makeCertificate();
  }

  /** The settings of a server with both transports, TLS, and this kind of authentication. */
  Map<String, String> settings(String authentication) {
    Map<String, String> settings = new HashMap<>();
    settings.put("hive.server2.transport.mode", "all");
    settings.put("hive.server2.authentication", authentication);
    settings.put("hive.server2.use.SSL", "true");
    settings.put("hive.server2.keystore.path", keystore().toString());
    settings.put("hive.server2.keystore.password", KEYSTORE_PASSWORD);
    settings.put(
        "hive.server2.authentication.ldap.url", "ldap://127.0.0.1:" + ldap.getListenPort());
    settings.put("hive.server2.authentication.ldap.baseDN", BASE);
    settings.put("hive.server2.authentication.ldap.groupFilter", "analysts");
    settings.put("hive.server2.authentication.kerberos.principal", PRINCIPAL);
    settings.put(
        "hive.server2.authentication.kerberos.keytab", directory.resolve("hive.keytab").toString());
    return settings;
  }

  /** Writes a password file by hand, with hashes that are quick to check. */
  static void writeUsers(Path stateDirectory, String... users) throws IOException {
    String hash =
        ":pbkdf2-sha256:1000:00112233445566778899aabbccddeeff:068ab1d9b7dec5be2b055561e9bdf0799ead58c72bea471e1eff95ce81253dc4";
    Files.write(
        stateDirectory.resolve("users"), Stream.of(users).map(user -> user + hash).toList());
  }

  Path keystore() {
    return directory.resolve("server.p12");
  }

  /** The environment of a Java process in which Mira has run kinit. */
  Map<String, String> kinit() throws Exception {
    Path cache = directory.resolve("tickets");
    kdc.getKrbClient()
        .storeTicket(
            kdc.getKrbClient()
                .requestTgt("mira@EXAMPLE.COM", directory.resolve("mira.keytab").toFile()),
            cache.toFile());
    return Map.of(
        "KRB5CCNAME",
        cache.toString(),
        "JAVA_TOOL_OPTIONS",
        "--add-opens=java.security.jgss/sun.security.krb5=ALL-UNNAMED"
            + " -Djavax.security.auth.useSubjectCredsOnly=false -Djava.security.krb5.conf="
            + directory.resolve("krb5.conf"));
  }

  /** What makes Skep's driver log in as Mira. */
  String keytabOptions() {
    return ";principal="
        + PRINCIPAL
        + ";clientPrincipal=mira@EXAMPLE.COM;clientKeytab="
        + directory.resolve("mira.keytab");
  }

  @Override
  public void close() throws KrbException {
    ldap.close();
    kdc.stop();
  }

  private static InMemoryDirectoryServer startLdap() throws Exception {
    InMemoryDirectoryServerConfig config = new InMemoryDirectoryServerConfig(BASE);
    config.setListenerConfigs(
        InMemoryListenerConfig.createLDAPConfig("ldap", InetAddress.getLoopbackAddress(), 0, null));
    InMemoryDirectoryServer server = new InMemoryDirectoryServer(config);
    server.add("dn: " + BASE, "objectClass: domain", "dc: example");
    for (String user : List.of("mira", "tomas")) {
      server.add(
          "dn: uid=" + user + "," + BASE,
          "objectClass: inetOrgPerson",
          "uid: " + user,
          "cn: " + user,
          "sn: " + user,
          "userPassword: " + PASSWORD);
    }
    server.add(
        "dn: cn=analysts," + BASE,
        "objectClass: groupOfNames",
        "cn: analysts",
        "member: uid=mira," + BASE);
    server.startListening();
    return server;
  }

  private SimpleKdcServer startKdc() throws Exception {
    SimpleKdcServer server = new SimpleKdcServer();
    server.setWorkDir(directory.toFile());
    server.setKdcHost("localhost");
    server.setKdcRealm("EXAMPLE.COM");
    server.setAllowUdp(false);
    server.setKdcTcpPort(Programs.freePort());
    server.init();
    server.start();
    server.createAndExportPrincipals(directory.resolve("hive.keytab").toFile(), PRINCIPAL);
    server.createAndExportPrincipals(directory.resolve("mira.keytab").toFile(), "mira@EXAMPLE.COM");
    return server;
  }

  private void makeCertificate() {
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    Programs.run(
            new ProcessBuilder(
                keytool,
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=localhost",
                "-ext",
                "san=dns:localhost,ip:127.0.0.1",
                "-keystore",
                keystore().toString(),
                "-storepass",
                KEYSTORE_PASSWORD),
            Duration.ofMinutes(2))
        .requireSuccess();
  }
}
