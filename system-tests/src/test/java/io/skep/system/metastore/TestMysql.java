package io.skep.system.metastore;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.skep.metastore.MetastoreSettings;
import io.skep.system.Sql;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.UUID;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.mysql.MySQLContainer;

/** A real MySQL server: the one in SKEP_TEST_MYSQL_URL, or else one in Docker. */
public final class TestMysql {
  private static String serverUrl = System.getenv("SKEP_TEST_MYSQL_URL");

  private TestMysql() {}

  /** The URL, with credentials, of a new and empty database. With no MySQL the test is skipped. */
  public static String newDatabase() {
    return newDatabase(server());
  }

  /** The database's default is latin1, as those that were made for Hive have it. */
  static String newDatabase(String server) {
    String name = "skep_" + UUID.randomUUID().toString().replace("-", "");
    execute(server, "CREATE DATABASE " + name + " CHARACTER SET latin1");
    return server.replaceFirst("(//[^/?]*)/?[^?]*", "$1/" + name);
  }

  /** Settings for a metastore in a new database. */
  public static Map<String, String> settings() {
    return Map.of(MetastoreSettings.CONNECTION_URL.key(), newDatabase());
  }

  static void execute(String url, String... statements) {
    try (Connection connection = DriverManager.getConnection(url)) {
      Sql.execute(connection, statements);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  private static synchronized String server() {
    if (serverUrl == null && DockerClientFactory.instance().isDockerAvailable()) {
      MySQLContainer container = new MySQLContainer("mysql:8.4").withUsername("root");
      container.start();
      serverUrl = container.getJdbcUrl() + "?user=root&password=" + container.getPassword();
    }
    assumeTrue(
        serverUrl != null, "No MySQL: SKEP_TEST_MYSQL_URL is unset and Docker does not answer");
    return serverUrl;
  }
}
