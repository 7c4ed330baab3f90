package io.skep.system.security;

import static io.skep.system.security.Authorities.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.system.ApacheJars;
import io.skep.system.Programs;
import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import io.skep.system.protocol.Beeline;
import io.skep.system.protocol.RawClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of login, over both transports, with TLS. */
class AuthenticationTest {
  private static Authorities authorities;

  @TempDir Path state;

  @BeforeAll
  static void startAuthorities(@TempDir Path directory) throws Exception {
    authorities = new Authorities(directory);
  }

  @AfterAll
  static void stopAuthorities() throws Exception {
    authorities.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"FILE", "LDAP"})
  void passwords(String kind) throws Exception {
    try (TestServer server = start(kind)) {
      for (String url : urls(server)) {
        assertThat(user(skep(url, "mira", PASSWORD))).isEqualTo("mira");
        assertThat(user(ApacheJars.connect("hive-jdbc-4", url, "mira", PASSWORD)))
            .isEqualTo("mira");
        assertThatThrownBy(() -> skep(url, "mira", "guess"))
            .hasMessageContaining("wrong user name or password");

        assertThatThrownBy(() -> skep(url, "mira", "")).isInstanceOf(SQLException.class);
      }
      assertThatThrownBy(() -> skep(urls(server).getFirst(), "tomas", PASSWORD))
          .hasMessageContaining("wrong user name or password");
      assertThatThrownBy(() -> skep(urls(server).getFirst() + ";auth=noSasl", "mira", PASSWORD))
          .hasMessageContaining("NOSASL is refused");
      assertThatThrownBy(() -> skep(server.url().replace(";ssl=true", ""), "mira", PASSWORD))
          .isInstanceOf(SQLException.class);
    }
  }

  @Test
  void kerberos() throws Exception {
    try (TestServer server = start("KERBEROS")) {
      for (String url : urls(server)) {
        assertThat(user(skep(url + authorities.keytabOptions(), "someone-else", "")))
            .isEqualTo("mira");
        assertThatThrownBy(() -> skep(url, "mira", PASSWORD)).hasMessageContaining("Kerberos");
      }
    }
  }

  @Test
  void kerberosCanEncryptInPlaceOfTls() throws Exception {
    Map<String, String> settings = authorities.settings("KERBEROS");
    settings.putAll(
        Map.of("hive.server2.use.SSL", "false", "hive.server2.thrift.sasl.qop", "auth-conf"));
    try (TestServer server = TestServer.start(state, settings);
        Connection connection = skep(server.url() + authorities.keytabOptions(), "", "")) {
      assertThat(Sql.rows(connection, RawClient.numbers(100_000))).hasSize(100_000);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"FILE", "LDAP", "KERBEROS"})
  @Tag("ci")
  void beeline(String kind) throws Exception {
    try (TestServer server = start(kind)) {
      boolean kerberos = kind.equals("KERBEROS");
      List<String> script = new ArrayList<>();
      for (String url : urls(server)) {
        script.add(
            "!connect "
                + url
                + (kerberos
                    ? ";principal=" + Authorities.PRINCIPAL + " x x"
                    : " mira " + PASSWORD));
        script.add("select upper(current_user());");
      }

      Programs.Outcome outcome =
          Beeline.run(
              state, kerberos ? authorities.kinit() : Map.of(), script.toArray(String[]::new));

      assertThat(outcome.requireSuccess().out().lines()).filteredOn("MIRA"::equals).hasSize(2);
    }
  }

  @Test
  @Tag("ci")
  void aUserWhoIsAddedOrRemovedNeedsNoRestart() throws Exception {
    try (TestServer server = start("FILE")) {
      String url = urls(server).getFirst();
      Path typed = Files.writeString(state.resolve("typed"), "pass wörd\r\n");
      ProcessBuilder add = SkepProcess.command(state, List.of(), List.of("user", "add", "ana"));
      Programs.run(add.redirectInput(typed.toFile()), Duration.ofMinutes(2)).requireSuccess();
      SkepProcess.run(state, "user", "remove", "mira").requireSuccess();

      assertThat(user(skep(url, "ana", "pass wörd"))).isEqualTo("ana");
      assertThat(state.resolve("users"))
          .content()
          .startsWith("ana:pbkdf2-sha256:600000:")
          .doesNotContain("mira", "wörd");
    }
  }

  private TestServer start(String kind) throws IOException {
    Authorities.writeUsers(state, "mira");
    return TestServer.start(state, authorities.settings(kind));
  }

  private static List<String> urls(TestServer server) {
    String trust =
        ";sslTrustStore="
            + authorities.keystore()
            + ";trustStorePassword="
            + Authorities.KEYSTORE_PASSWORD;
    return server.server().ports().jdbcUrls().stream()
        .map(url -> url.replace("127.0.0.1", "localhost") + trust)
        .toList();
  }

  private static Connection skep(String url, String user, String password) throws SQLException {
    return DriverManager.getConnection(url.replace("jdbc:hive2:", "jdbc:skep:"), user, password);
  }

  private static String user(Connection connection) throws SQLException {
    try (connection) {
      return Sql.value(connection, "select current_user()");
    }
  }
}
