package io.skep.system.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.cli.ServerFile;
import io.skep.core.settings.Settings;
import io.skep.server.operation.SessionManager;
import io.skep.system.ApacheJars;
import io.skep.system.Programs;
import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import io.skep.thrift.cli.TOperationHandle;
import io.skep.thrift.cli.TOperationState;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server's and its sessions' start, limits and end. */
class LifecycleTest {
  @TempDir Path state;

  @Test
  void whatIsIdleExpiresAndSaysWhy() throws Exception {
    Map<String, String> settings =
        Map.of(
            "hive.server2.idle.operation.timeout",
            "1ms",
            "hive.server2.idle.session.timeout",
            "3s");
    try (TestServer server = TestServer.start(state, settings);
        RawClient client = RawClient.open(server.url())) {
      SessionManager sessions = server.server().sessions();
      TOperationHandle query = client.start("set a");

      Eventually.holds(() -> assertThat(sessions.sessions()).isEmpty());

      assertThat(client.status(query).getStatus().getErrorMessage())
          .contains("hive.server2.idle.operation.timeout");
      assertThat(client.execute("set a").getStatus().getErrorMessage())
          .contains("Invalid SessionHandle", "idle for 3s");
    }
  }

  @Test
  void sessionsAndResultsAreBounded() throws Exception {
    Map<String, String> settings =
        Map.of("hive.server2.limit.connections.per.user", "1", "skep.results.quota", "2mb");
    try (TestServer server = TestServer.start(state, settings);
        RawClient client = RawClient.open(server.url());
        RawClient second = RawClient.open(server.url())) {
      assertThat(second.opened().getStatus().getErrorMessage())
          .contains("hive.server2.limit.connections.per.user");

      assertThat(client.execute(RawClient.numbers(400_000)).getStatus().getErrorMessage())
          .contains("skep.results.quota");
      assertThat(client.execute(RawClient.numbers(200_000)).getStatus().getErrorMessage())
          .as("the failed result's share is free again")
          .isNull();
    }
  }

  @Test
  void everySessionStartsWithTheInitFile() throws Exception {
    Path file =
        Files.writeString(state.resolve(".hiverc"), "\uFEFF-- For all\r\nset a=1;\r\nset b=1;\r\n");
    try (TestServer server = TestServer.start(state, Map.of())) {
      try (Connection connection = ApacheJars.connect(server.url() + "?b=2")) {
        assertThat(Sql.value(connection, "select ${hiveconf:a}, ${hiveconf:b}")).isEqualTo("1|2");
      }
      Files.writeString(file, "use nowhere;");
      assertThatThrownBy(server::connect)
          .hasMessageContaining(".hiverc failed: Database does not exist");
      assertThat(server.server().sessions().sessions()).isEmpty();
    }
  }

  @Test
  void aPortInUseIsNamedWithItsSetting() {
    String taken = String.valueOf(RawClient.address(TestServer.shared().url()).getPort());

    assertThatThrownBy(() -> TestServer.start(state, Map.of("hive.server2.thrift.port", taken)))
        .hasMessageContaining(taken)
        .hasMessageContaining("Choose another with hive.server2.thrift.port");
  }

  @Test
  @Tag("ci")
  void sigtermLetsRunningWorkEndAndTakesNoMore() throws Exception {
    int webPort = Programs.freePort();
    Map<String, String> settings =
        Map.of(
            "hive.server2.webui.port",
            String.valueOf(webPort),
            "hive.server2.graceful.stop.timeout",
            "2m");
    ServerFile file = new ServerFile(Settings.DEFAULTS.with("skep.state.dir", state.toString()));
    try (SkepProcess server = SkepProcess.server(state, settings);
        RawClient client = RawClient.open(server.url())) {
      assertThat(file.runningUrl()).contains(server.url());
      TOperationHandle query = client.start(RawClient.ENDLESS);

      server.process().destroy();

      server.await(Pattern.compile("Waiting up to 120 seconds for 1 running"));
      assertThat(Http.send("GET", "http://127.0.0.1:" + webPort + "/ready").statusCode())
          .isEqualTo(503);
      assertThat(client.execute("select 1").getStatus().getErrorMessage())
          .contains("The server is stopping");
      assertThat(client.status(query).getOperationState()).isEqualTo(TOperationState.RUNNING_STATE);
      client.close();
      server.await(Pattern.compile("Skep has stopped"));
      assertThat(file.runningUrl()).isEmpty();
    }
  }
}
