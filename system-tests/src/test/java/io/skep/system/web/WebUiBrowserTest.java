package io.skep.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Programs;
import io.skep.system.TestServer;
import io.skep.system.protocol.RawClient;
import io.skep.system.protocol.Scripts;
import io.skep.thrift.cli.TOpenSessionReq;
import io.skep.thrift.cli.TOperationHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.thrift.TException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The web UI in headless Chromium. It leaves the docs' screenshot in target/web-ui.png. */
@Tag("ci")
class WebUiBrowserTest {
  private static final List<List<String>> WORK =
      List.of(
          List.of(
              "etl",
              "create table harvest (crop string, kilos int) partitioned by (picked date) stored as parquet"),
          List.of(
              "etl",
              "insert into harvest partition (picked='2024-08-01') select 'fig', i from ("
                  + RawClient.numbers(50_000)
                  + ") n"),
          List.of(
              "reports",
              "select crop, sum(kilos) from harvest where picked >= '2024-01-01' group by crop"),
          List.of("reports", "select kilo from harvest"),
          List.of(
              "reports",
              "select \"<script>document.title='taken'</script><img src=x>\" from harvest limit 5"),
          List.of("etl", "show partitions harvest"));

  @Test
  void showsQueriesAsTextAndCancelsOne(@TempDir Path state) throws Exception {
    try (TestServer server =
            TestServer.start(
                state, Map.of("hive.server2.webui.port", String.valueOf(Programs.freePort())));
        RawClient mira = open(server, "mira")) {
      for (List<String> step : WORK) {
        try (RawClient client = open(server, step.getFirst())) {
          client.execute(step.getLast());
        }
      }
      TOperationHandle query = mira.start(RawClient.ENDLESS);
      Path screenshot =
          Files.createDirectories(Path.of("target")).resolve("web-ui.png").toAbsolutePath();

      Scripts.run(
          "web-ui.js", server.server().ports().webUrl().orElseThrow(), screenshot.toString());

      assertThat(mira.await(query).getErrorMessage()).contains("canceled in the web UI");
    }
  }

  private static RawClient open(TestServer server, String user) throws TException {
    return RawClient.open(server.url(), new TOpenSessionReq().setUsername(user));
  }
}
