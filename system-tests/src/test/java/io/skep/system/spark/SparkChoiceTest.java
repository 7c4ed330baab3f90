package io.skep.system.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a server does about Spark before any is started. */
class SparkChoiceTest {

  @Test
  void aMissingSparkIsNamed(@TempDir Path state) throws SQLException {
    try (TestServer server = TestServer.start(state, Map.of("skep.spark.home", state.toString()));
        Connection connection = server.connect()) {
      Sql.execute(connection, "set hive.execution.engine=spark");
      assertThat((Throwable) Sql.failure(connection, "select 1"))
          .hasMessageContainingAll("Spark is not installed", "SPARK_HOME");

      Sql.execute(connection, "set hive.execution.engine=tez");
      assertThat(Sql.value(connection, "select 1")).isEqualTo("1");
    }
  }

  @Test
  void impersonationKeepsQueriesOffSpark(@TempDir Path state) throws SQLException {
    try (TestServer server = TestServer.start(state, Map.of("hive.server2.enable.doAs", "true"));
        Connection connection = server.connect()) {
      Sql.execute(connection, "set hive.execution.engine=spark");
      assertThat(Sql.failure(connection, "select 1").getMessage())
          .contains("does not run queries as their users");
      Sql.execute(connection, "set hive.execution.engine=auto", "set skep.spark.auto.input.size=0");
      assertThat(Sql.value(connection, "select 1")).isEqualTo("1");
    }
  }

  @Test
  void explainSaysWhichEngineAndWhy() throws SQLException {
    try (Connection connection = TestServer.shared().connect()) {
      Sql.execute(
          connection,
          "create temporary table sized (a int)",
          "insert into sized values (123456789)",
          "set hive.execution.engine=auto");
      assertThat(String.join("\n", Sql.rows(connection, "explain select a from sized")))
          .contains("local, because its input of 10 bytes is below skep.spark.auto.input.size");

      Sql.execute(connection, "set skep.spark.auto.input.size=10");
      assertThat(String.join("\n", Sql.rows(connection, "explain select a from sized")))
          .contains("spark, because its input of 10 bytes is at least");
    }
  }
}
