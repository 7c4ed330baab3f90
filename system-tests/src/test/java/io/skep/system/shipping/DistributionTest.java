package io.skep.system.shipping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.skep.system.Programs;
import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import io.skep.system.metastore.TestMysql;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tarball, unpacked away from the checkout and made read-only. */
@Tag("ci")
class DistributionTest {
  private static final Path HOME = Path.of(System.getProperty("skep.home")).normalize();
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final String PASSWORD = "p&<ss word";

  @TempDir static Path root;
  private static Path installed;

  @BeforeAll
  static void unpack() throws IOException {
    installed = Files.createDirectory(root.resolve("opt skep"));
    run(
        "tar -xzf \"$1\"/cli/target/skep-*.tar.gz --strip-components=1 -C \"$2\"; chmod -R a-w \"$2\"; chmod 1777 \"$3\"",
        HOME,
        installed,
        root);
  }

  @AfterAll
  static void allowRemoval() {
    run("chmod -R u+w \"$1\"", installed);
  }

  @Test
  void runsUnderHivesNamesAsAnOrdinaryUser() {
    String asNobody =
        System.getProperty("user.name").equals("root")
            ? "setpriv --reuid=65534 --regid=65534 --clear-groups"
            : "";
    String command =
        "cd /; "
            + asNobody
            + " env -i PATH=/usr/bin:/bin HOME=/nonexistent SKEP_JAVA_HOME=\"$3\""
            + " SKEP_STATE_DIR=\"$2/state\" \"$1/bin/hive\" -S -f \"$1/examples/quickstart.hql\""
            + " -e \"create table t partitioned by (p) as select 1 as n, '蜂' as p; show partitions t\"";

    Programs.Outcome outcome =
        run(command, installed, root, Path.of(System.getProperty("java.home")));

    assertThat(outcome.out()).startsWith("p=蜂\n").endsWith("heather\t25.5\t3\n");
    assertThat(outcome.err()).isEmpty();
  }

  /** The services of compose.yaml, each through the image's entry point, on loopback ports. */
  @Test
  void runsTheComposeTopology() throws IOException, SQLException {
    ProcessBuilder compose =
        new ProcessBuilder(
            System.getenv("SKEP_TEST_COMPOSE"),
            "-f",
            HOME + "/docker/compose.yaml",
            "config",
            "--format",
            "json");
    compose
        .environment()
        .putAll(
            Map.of(
                "MYSQL_PASSWORD",
                "unused",
                "SERVICE_PASSWORD",
                PASSWORD,
                "ADMIN_PASSWORD",
                PASSWORD));
    JsonNode services =
        new ObjectMapper()
            .readTree(Programs.run(compose, PATIENCE).requireSuccess().out())
            .get("services");
    Map<String, Integer> ports =
        Map.of(
            "metastore-a",
            Programs.freePort(),
            "metastore-b",
            Programs.freePort(),
            "server",
            Programs.freePort());
    String database = TestMysql.newDatabase();

    try (SkepProcess first = start(services, "metastore-a", ports, database);
        SkepProcess _ = start(services, "metastore-b", ports, database);
        SkepProcess server = start(services, "server", ports, database);
        Connection admin = DriverManager.getConnection(server.url(), "admin", PASSWORD)) {
      Sql.execute(admin, "create table t (n int)", "insert into t values (1)");
      first.kill();
      Sql.execute(admin, "insert into t values (2)");

      assertThat(Sql.value(admin, "select sum(n) from t")).isEqualTo("3");
      assertThat(isHealthy(ports.get("metastore-a"))).isFalse();
      assertThatThrownBy(() -> DriverManager.getConnection(server.url(), "admin", "wrong"))
          .isInstanceOf(SQLException.class);
    }
  }

  private static SkepProcess start(
      JsonNode services, String name, Map<String, Integer> ports, String database) {
    JsonNode service = services.get(name);
    String settings =
        service
            .at("/environment/SKEP_SETTINGS")
            .asText()
            .replaceAll("javax.jdo.option.Connection(UserName|Password)=.*", "")
            .replace("jdbc:mysql://mysql:3306/skep", database)
            .replace("metastore-a:9083", "127.0.0.1:" + ports.get("metastore-a"))
            .replace("metastore-b:9083", "127.0.0.1:" + ports.get("metastore-b"))
            .replaceAll("port=(9083|10000)\n", "port=" + ports.get(name) + "\n")
            .replace("port=10002", "port=" + Programs.freePort())
            .replace("0.0.0.0", "127.0.0.1")
            .replace("=/warehouse", "=" + root.resolve("warehouse"));
    ProcessBuilder entrypoint =
        new ProcessBuilder(HOME + "/docker/entrypoint", service.at("/command/0").asText());
    entrypoint
        .environment()
        .putAll(
            Map.of(
                "PATH", installed.resolve("bin") + File.pathSeparator + System.getenv("PATH"),
                "XDG_CACHE_HOME", root.resolve("cache").toString(),
                "SKEP_STATE_DIR", root.resolve(name).toString(),
                "SKEP_USERS", service.at("/environment/SKEP_USERS").asText(),
                "SKEP_SETTINGS", settings));
    SkepProcess process = SkepProcess.start(entrypoint);
    process.await(Pattern.compile("(?i)ready"));
    assertThat(isHealthy(ports.get(name))).isTrue();
    return process;
  }

  private static boolean isHealthy(int port) {
    ProcessBuilder check = new ProcessBuilder(HOME + "/docker/entrypoint", "health");
    check.environment().put("SKEP_HEALTH_PORT", String.valueOf(port));
    return Programs.run(check, PATIENCE).exitCode() == 0;
  }

  private static Programs.Outcome run(String script, Path... arguments) {
    List<String> command = new ArrayList<>(List.of("bash", "-ec", script, "test"));
    Stream.of(arguments).map(Path::toString).forEach(command::add);
    return Programs.run(new ProcessBuilder(command), PATIENCE).requireSuccess();
  }
}
