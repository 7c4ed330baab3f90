package io.skep.system.metastore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.catalog.Metastore;
import io.skep.core.settings.Settings;
import io.skep.metastore.Metastores;
import io.skep.system.ApacheJars;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import io.skep.transport.security.PasswordFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Runs the table of allowed and refused actions on a server whose users must log in. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AuthorizationTest {
  private static final List<String> USERS = List.of("root", "ann", "bob", "eve");

  private final Map<String, Connection> connections = new HashMap<>();
  private Path state;
  private Path files;
  private TestServer server;

  @BeforeAll
  void start(@TempDir Path directory) throws Exception {
    state = Files.createDirectory(directory.toRealPath().resolve("state"));
    files = directory.toRealPath().resolve("files");
    for (String folder : List.of("granted/data", "readable", "outside")) {
      Files.writeString(
          Files.createDirectories(files.resolve(folder)).resolve("a.txt"),
          folder.split("/")[0] + "\n");
    }
    Files.createSymbolicLink(files.resolve("granted/link"), files.resolve("outside"));
    Files.createSymbolicLink(
        Files.createDirectory(files.resolve("granted/holds_link")).resolve("b.txt"),
        files.resolve("outside/a.txt"));

    PasswordFile passwords =
        PasswordFile.of(new Settings(Map.of("skep.state.dir", state.toString())));
    for (String user : USERS) {
      passwords.put(user, password(user));
    }
    server =
        TestServer.start(
            state,
            Map.of("hive.server2.authentication", "FILE", "hive.users.in.admin.role", "root"));
    for (String user : USERS) {
      connections.put(user, ApacheJars.connect("hive-jdbc-4", server.url(), user, password(user)));
    }
  }

  @AfterAll
  void stop() throws SQLException {
    for (Connection connection : connections.values()) {
      connection.close();
    }
    server.close();
  }

  @TestFactory
  Stream<DynamicTest> allowsAndRefusesWhatTheTableSays() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/access/actions.txt")) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> DynamicTest.dynamicTest(line, () -> check(line.split(" +\\| ", 3))));
    }
  }

  @Test
  void hidesATableFromJdbcsCatalogCallsToo() throws SQLException {
    Sql.execute(
        connections.get("ann"),
        "create database hidden",
        "create table hidden.t (id int, primary key (id) disable)");
    for (String user : List.of("ann", "bob")) {
      DatabaseMetaData catalog = connections.get(user).getMetaData();
      int visible = user.equals("ann") ? 1 : 0;
      assertThat(Sql.rows(catalog.getSchemas(null, "hidden"))).hasSize(visible);
      assertThat(Sql.rows(catalog.getTables(null, "hidden", "t", null))).hasSize(visible);
      assertThat(Sql.rows(catalog.getColumns(null, "hidden", "t", null))).hasSize(visible);
      assertThat(Sql.rows(catalog.getPrimaryKeys(null, "hidden", "t"))).hasSize(visible);
    }
  }

  @Test
  void admitsOnlyTrustedUsersToTheMetastoresPort() {
    Settings anonymous =
        new Settings(Map.of("hive.metastore.uris", server.server().metastoreUri().orElseThrow()));
    assertThatThrownBy(() -> Metastores.open(anonymous))
        .hasMessageContaining("Authentication is on");
    assertThatThrownBy(() -> Metastores.open(as("eve", anonymous)))
        .hasMessageContaining("Cannot log in");
    try (Metastore admitted = Metastores.open(as("root", anonymous))) {
      assertThat(admitted.catalog().databaseNames()).contains("default");
    }
  }

  private void check(String[] action) throws SQLException {
    Connection connection = connections.get(action[0]);
    String[] outcome = (action[1] + " ").split(" ", 2);
    String detail = outcome[1].strip();
    String sql = action[2].replace("$FILES", files.toString()).replace("$STATE", state.toString());
    switch (outcome[0]) {
      case "ok" -> Sql.execute(connection, sql);
      case "rows" -> assertThat(String.join(";", Sql.rows(connection, sql))).isEqualTo(detail);
      case "denied" ->
          assertThat((Throwable) Sql.failure(connection, sql))
              .hasMessageContaining("Permission denied: ");
      case "fails" ->
          assertThat((Throwable) Sql.failure(connection, sql)).hasMessageContaining(detail);
      default -> throw new IllegalArgumentException(outcome[0]);
    }
  }

  private static Settings as(String user, Settings settings) {
    return settings
        .with("hive.metastore.client.plain.username", user)
        .with("skep.metastore.client.password", password(user));
  }

  private static String password(String user) {
    return user + "'s password";
  }
}
