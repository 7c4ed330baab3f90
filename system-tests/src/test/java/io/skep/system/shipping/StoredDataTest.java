package io.skep.system.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Programs;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import io.skep.system.metastore.TestMysql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What each released version stored must open, whole, in this one. */
class StoredDataTest {
  private static final Path STORED = Path.of("src/test/resources/stored");

  static Stream<String> versions() {
    return Stream.of(STORED.toFile().list())
        .filter(name -> name.endsWith(".tar.gz"))
        .map(name -> name.replace(".tar.gz", ""));
  }

  @ParameterizedTest
  @MethodSource("versions")
  void opensAStateDirectory(String version) throws SQLException {
    check(restore(version).resolve("state"), Map.of());
  }

  @Tag("ci")
  @ParameterizedTest
  @MethodSource("versions")
  void opensAMysqlDump(String version, @TempDir Path state) throws IOException, SQLException {
    Path folder = restore(version);
    String database = TestMysql.newDatabase();
    try (Connection mysql = DriverManager.getConnection(database + "&allowMultiQueries=true")) {
      Sql.execute(mysql, Files.readString(folder.resolve("mysql.sql")));
    }

    check(state, Map.of("javax.jdo.option.ConnectionURL", database));
  }

  /** A catalog holds absolute locations, so the folder goes back to where it was written. */
  private static Path restore(String version) {
    Path folder = Path.of("/tmp/skep-stored-" + version);
    String copy = "rm -rf \"$2\" && mkdir \"$2\" && tar -xzf \"$1.tar.gz\" -C \"$2\"";
    Programs.run(
            new ProcessBuilder(
                "sh", "-c", copy, "restore", STORED.resolve(version).toString(), folder.toString()),
            Duration.ofMinutes(1))
        .requireSuccess();
    return folder;
  }

  private static void check(Path state, Map<String, String> settings) throws SQLException {
    try (TestServer server = TestServer.start(state, settings);
        Connection connection = server.connect()) {
      assertThat(Sql.value(connection, "describe database kept")).contains("蜂巢 🐝");
      assertThat(Sql.rows(connection, "select * from kept.both_tables order by n"))
          .containsExactly("1|北京|1.50", "2|a/b|9.00");
      assertThat(Sql.rows(connection.getMetaData().getPrimaryKeys(null, "kept", "plain")))
          .hasSize(1);
      assertThat(Sql.value(connection, "show grant role readers on table kept.plain"))
          .contains("SELECT");

      Sql.execute(connection, "insert into kept.ledger values (5, 5.5)");
      assertThat(Sql.rows(connection, "select n from kept.ledger order by n"))
          .containsExactly("1", "2", "5");
    }
  }
}
