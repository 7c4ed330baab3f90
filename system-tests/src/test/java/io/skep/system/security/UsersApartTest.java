package io.skep.system.security;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.system.ApacheJars;
import io.skep.system.Programs;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import io.skep.system.protocol.Http;
import io.skep.system.protocol.RawClient;
import io.skep.thrift.cli.TExecuteStatementReq;
import io.skep.thrift.cli.TOperationHandle;
import io.skep.thrift.cli.TOperationState;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.thrift.TException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With authentication on, no port lets one user reach another's work, or anyone a secret. */
class UsersApartTest {
  private static final String PASSWORD = Authorities.PASSWORD;
  private static final String SECRET = "hunter2";

  @TempDir static Path state;
  private static TestServer server;
  private static String httpUrl;
  private static String web;

  @BeforeAll
  static void start() throws IOException {
    Authorities.writeUsers(state, "mira", "tomas", "keeper");
    server =
        TestServer.start(
            state,
            Map.of(
                "hive.server2.authentication", "FILE",
                "hive.server2.transport.mode", "all",
                "hive.server2.webui.port", String.valueOf(Programs.freePort()),
                "hive.users.in.admin.role", "keeper",
                "hadoop.proxyuser.tomas.users", "guest",
                "hadoop.proxyuser.tomas.hosts", "127.0.0.1",
                "fs.s3a.secret.key", SECRET,
                "my.url", "jdbc:mysql://db/x?password=" + SECRET));
    httpUrl = server.server().ports().jdbcUrls().getLast();
    web = server.server().ports().webUrl().orElseThrow();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aQueryIsItsUsersAndTheAdminsAlone() throws Exception {
    try (RawClient mira = open("mira");
        RawClient tomas = open("tomas");
        RawClient keeper = open("keeper")) {
      TOperationHandle query = mira.start(RawClient.ENDLESS);
      String id = mira.queryId(query);

      assertThat(tomas.status(query).getStatus().getErrorMessage())
          .contains("belongs to another user");
      assertThat(
              tomas
                  .calls()
                  .ExecuteStatement(new TExecuteStatementReq(mira.session(), "select 1"))
                  .getStatus()
                  .getErrorMessage())
          .contains("belongs to another user");
      assertThat(tomas.execute("kill query '" + id + "'").getStatus().getErrorMessage())
          .contains("that tomas may stop");
      assertThat(page("POST", "api/cancel?id=" + id, "tomas").statusCode()).isEqualTo(404);
      assertThat(page("GET", "api/query?id=" + id, "tomas").statusCode()).isEqualTo(404);
      assertThat(page("GET", "api/queries", "tomas").body()).doesNotContain("\"user\":\"mira\"");
      assertThat(page("GET", "api/sessions", "tomas").body())
          .contains("tomas")
          .doesNotContain("mira");
      assertThat(page("GET", "api/queries", "keeper").body()).contains(id);
      assertThat(mira.status(query).getOperationState()).isEqualTo(TOperationState.RUNNING_STATE);

      keeper.execute("kill query '" + id + "'");

      assertThat(mira.await(query).getErrorMessage()).contains("killed by keeper");
    }
  }

  @Test
  void aProxyUserNeedsAGrant() throws Exception {
    try (Connection proxied = connect("tomas", ";hive.server2.proxy.user=guest")) {
      assertThat(Sql.value(proxied, "select current_user()")).isEqualTo("guest");
    }
    assertThat(audit()).contains("\"user\":\"guest\",\"login\":\"tomas\"");
    assertThatThrownBy(() -> connect("tomas", ";hive.server2.proxy.user=keeper"))
        .hasMessageContaining("tomas may not act as keeper");
    assertThatThrownBy(() -> connect("mira", ";hive.server2.proxy.user=guest"))
        .hasMessageContaining("hadoop.proxyuser.mira.hosts");
  }

  @Test
  void noSecretShows() throws Exception {
    List<String> shown = new ArrayList<>();
    try (Connection connection = connect("keeper", "")) {
      Sql.execute(connection, "set my.password=" + SECRET);
      for (String sql :
          List.of(
              "set", "set -v", "set my.password", "set my.url", "set hiveconf:fs.s3a.secret.key")) {
        shown.addAll(Sql.rows(connection, sql));
      }
      for (String name : List.of("hiveconf:fs.s3a.secret.key", "env:PATH")) {
        assertThat(Sql.failure(connection, "select '${" + name + "}'").getMessage())
            .contains("Cannot read " + name);
      }
      Sql.execute(connection, "set my.token=mine");
      assertThat(Sql.value(connection, "select '${hiveconf:my.token}'")).isEqualTo("mine");
    }
    shown.addAll(
        List.of(
            page("GET", "api/settings", "keeper").body(),
            page("GET", "api/queries", "keeper").body(),
            audit()));

    assertThat(shown)
        .contains("my.url is a hidden config")
        .noneMatch(text -> text.contains(SECRET) || text.contains(PASSWORD));
    assertThat(audit()).contains("set my.password=***");
  }

  @Test
  void theAuditLogHasOneLineAStatement() throws Exception {
    try (Connection connection = connect("mira", "")) {
      Sql.failure(connection, "select 'audited'\n{\"user\":\"forged\"}");
    }

    assertThat(audit().lines())
        .filteredOn(line -> line.contains("audited") || line.contains("forged"))
        .singleElement()
        .asString()
        .contains("\"user\":\"mira\"", "SYNTAX_ERROR");
  }

  @Test
  void onlyHealthChecksNeedNoLogin() throws Exception {
    for (String path : List.of("", "api/queries", "api/settings", "metrics")) {
      assertThat(Http.send("GET", web + path).statusCode()).as(path).isEqualTo(401);
    }
    assertThat(Http.send("GET", web + "health").statusCode()).isEqualTo(200);
    assertThat(Http.send("GET", web + "ready").statusCode()).isEqualTo(200);
    assertThat(page("GET", "metrics", "mira").body())
        .contains(
            "skep_queries{state=\"queued\"} 0",
            "skep_metastore_up 1",
            "skep_query_duration_seconds_bucket");
  }

  @Test
  void aCookieStandsInForThePasswordUnlessItIsAltered() throws Exception {
    String cookie =
        page("GET", "api/overview", "mira")
            .headers()
            .firstValue("set-cookie")
            .orElseThrow()
            .split(";")[0];
    HexFormat hex = HexFormat.of();
    String altered =
        cookie.replace(
            hex.formatHex("mira".getBytes(UTF_8)), hex.formatHex("keeper".getBytes(UTF_8)));

    assertThat(Http.send("GET", web + "api/overview", "Cookie", cookie).body())
        .contains("\"user\":\"mira\"");
    assertThat(Http.send("GET", web + "api/overview", "Cookie", altered).statusCode())
        .isEqualTo(401);
  }

  @Test
  void anotherSitesPageIsRefusedOnBothHttpPorts() throws Exception {
    for (URI target :
        List.of(
            URI.create(web + "api/cancel"),
            URI.create(
                "http://127.0.0.1:" + RawClient.address(httpUrl).getPort() + "/cliservice"))) {
      String login = Http.basic("mira", PASSWORD);
      assertThat(
              Http.send(
                      "POST",
                      target.toString(),
                      "Authorization",
                      login,
                      "Origin",
                      "http://elsewhere.example")
                  .statusCode())
          .isEqualTo(403);
      try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), target.getPort())) {
        String request =
            "POST %s HTTP/1.1\r\nHost: elsewhere.example\r\nAuthorization: %s\r\nConnection: close\r\n\r\n"
                .formatted(target.getPath(), login);
        socket.getOutputStream().write(request.getBytes(UTF_8));
        assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
            .startsWith("HTTP/1.1 403")
            .contains("skep.http.allowed.hosts");
      }
    }
  }

  private static RawClient open(String user) throws TException {
    return RawClient.overHttp(httpUrl, user, PASSWORD);
  }

  private static Connection connect(String user, String options) throws SQLException {
    return ApacheJars.connect("hive-jdbc-4", server.url() + options, user, PASSWORD);
  }

  private static HttpResponse<String> page(String method, String path, String user)
      throws Exception {
    return Http.send(method, web + path, "Authorization", Http.basic(user, PASSWORD));
  }

  private static String audit() throws IOException {
    StringBuilder text = new StringBuilder();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(state.resolve("audit"))) {
      for (Path file : files) {
        text.append(Files.readString(file));
      }
    }
    return text.toString();
  }
}
