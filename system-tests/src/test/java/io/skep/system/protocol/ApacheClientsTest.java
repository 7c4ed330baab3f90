package io.skep.system.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.ApacheJars;
import io.skep.system.Programs;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Apache's own clients create a table, load it, query it and browse it, across a restart. */
class ApacheClientsTest {
  @TempDir Path directory;

  private String[] setUp() throws IOException {
    Path csv =
        Files.writeString(
            directory.resolve("harvest.csv"), "fig,300,1.50,2024-08-01\n李,120,\\N,2024-09-15\n");
    return new String[] {
      "create database orchard",
      "create table orchard.harvest (crop string comment 'What grew', kilos int, price decimal(5,2), picked date) row format delimited fields terminated by ','",
      "load data local inpath '" + csv + "' into table orchard.harvest"
    };
  }

  private TestServer start() {
    return TestServer.start(
        directory.resolve("state"), Map.of("hive.server2.transport.mode", "all"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"hive-jdbc-2", "hive-jdbc-3", "hive-jdbc-4"})
  void jdbc(String driver) throws Exception {
    try (TestServer server = start();
        Connection connection = ApacheJars.connect(driver, server.url(), "mira", "")) {
      Sql.execute(connection, setUp());
    }
    try (TestServer server = start()) {
      List<String> urls = new ArrayList<>(server.server().ports().jdbcUrls());
      urls.add(server.url() + ";auth=noSasl");
      for (String url : urls) {
        try (Connection connection =
            ApacheJars.connect(
                driver, url.replace("/default", "/orchard") + "?my.key=a#least=100", "mira", "x")) {
          assertThat(
                  Sql.rows(
                      connection,
                      "select *, '${hiveconf:my.key}', current_user() from harvest where kilos > ${least} order by kilos"))
              .containsExactly("李|120|NULL|2024-09-15|a|mira", "fig|300|1.50|2024-08-01|a|mira");
          browse(connection.getMetaData());
        }
      }
    }
  }

  private static void browse(DatabaseMetaData catalog) throws SQLException {
    assertThat(catalog.getDatabaseProductName()).isEqualTo("Apache Hive");
    assertThat(Sql.rows(catalog.getSchemas())).containsExactly("default|", "orchard|");
    assertThat(Sql.rows(catalog.getTables(null, "orch%", "%", new String[] {"TABLE"})))
        .singleElement()
        .asString()
        .startsWith("|orchard|harvest|TABLE|");
    assertThat(Sql.rows(catalog.getColumns(null, "orchard", "harvest", null)))
        .hasSize(4)
        .anyMatch(row -> row.contains("|crop|12|STRING|") && row.contains("|What grew|"))
        .anyMatch(row -> row.contains("|price|3|DECIMAL|5|NULL|2|"));
  }

  @Test
  @Tag("ci")
  void beeline() throws Exception {
    try (TestServer server = start()) {
      Beeline.run(
              directory,
              Map.of(),
              "!connect " + server.url() + " mira x",
              String.join(";\n", setUp()) + ";")
          .requireSuccess();
    }
    try (TestServer server = start()) {
      Programs.Outcome outcome =
          Beeline.run(
              directory,
              Map.of(),
              "!connect " + server.url() + " mira x",
              "select crop, kilos from orchard.harvest order by kilos;",
              "!tables",
              "!columns harvest");

      assertThat(outcome.requireSuccess().out())
          .contains("李,120\nfig,300", ",orchard,harvest,TABLE,", "harvest,picked,91,DATE");
      assertThat(outcome.err()).contains("INFO  : Completed executing command");
    }
  }
}
