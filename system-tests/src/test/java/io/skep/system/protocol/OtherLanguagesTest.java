package io.skep.system.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Python's and Node's clients, each through a script that makes its own assertions. */
@Tag("ci")
class OtherLanguagesTest {
  private static TestServer server;

  @BeforeAll
  static void start(@TempDir Path state) throws SQLException {
    server = TestServer.start(state, Map.of("hive.server2.transport.mode", "all"));
    try (Connection connection = server.connect()) {
      Sql.execute(
          connection,
          "create table harvest (crop string, kilos int, price decimal(5,2), picked timestamp, ripe boolean, tags array<string>) partitioned by (year int) stored as parquet",
          "insert into harvest partition (year=2024) select '李', 120, 1.5, timestamp '2024-09-15 08:00:00', true, array('a', 'b')",
          "insert into harvest partition (year=2024) (crop) values ('fig')",
          "create view numbers as " + RawClient.numbers(25_000));
    }
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"pyhive_smoke.py", "impyla_smoke.py", "hive-driver-smoke.js"})
  void passes(String script) throws Exception {
    String[] ports =
        server.server().ports().jdbcUrls().stream()
            .map(url -> String.valueOf(RawClient.address(url).getPort()))
            .toArray(String[]::new);

    assertThat(Scripts.run(script, ports).out()).isEqualTo("ok\n");
  }
}
