package io.skep.system.udfs;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.server.operation.TrackedQuery;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import io.skep.system.protocol.Eventually;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CancelingFunctionsTest {
  @TempDir static Path directory;
  private static Connection connection;

  @BeforeAll
  static void prepare() throws Exception {
    connection = TestServer.shared().connect();
    Sql.execute(
        connection,
        "create database canceling_functions",
        "use canceling_functions",
        "create table as_text as select posexplode(split(space(4999), ' ')) as (n, blank)",
        "create table as_parquet stored as parquet as select * from as_text",
        "add jar " + UserJars.fixtures("one", directory));
    for (String name : List.of("Waits", "Plods", "WaitsForGroup", "WaitsForRows")) {
      Sql.execute(
          connection, "create temporary function %1$s as 'fixtures.Fixtures$%1$s'".formatted(name));
    }
  }

  @AfterAll
  static void disconnect() throws SQLException {
    connection.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "select waits('MARKER', n) from as_text",
        "select waits('MARKER', n) from as_parquet",
        "select plods('MARKER', n) from as_text",
        "select plods('MARKER', n) from as_parquet",
        "select waitsForGroup('MARKER', n) from as_parquet",
        "select waitsForRows('MARKER', n) from as_parquet",
        "select waits('MARKER', 1)"
      })
  void theFunctionStopsAndTheSessionGoesOn(String sql, @TempDir Path own) throws Exception {
    Path marker = own.resolve("begun");
    String text = sql.replace("MARKER", marker.toString());
    CompletableFuture<SQLException> failure =
        CompletableFuture.supplyAsync(() -> Sql.failure(connection, text));
    Eventually.holds(() -> assertThat(marker).exists());
    // A client cannot cancel a statement that is still being compiled, as one of these is.
    try (Connection other = TestServer.shared().connect()) {
      for (TrackedQuery query : TestServer.shared().server().services().queries().running()) {
        if (query.text().equals(text)) {
          Sql.execute(other, "kill query '" + query.id() + "'");
        }
      }
    }
    assertThat(failure.get(2, TimeUnit.MINUTES).getMessage()).contains("The query was killed");
    assertThat(Sql.value(connection, "select sum(n) from as_text")).isEqualTo("12497500");
  }
}
