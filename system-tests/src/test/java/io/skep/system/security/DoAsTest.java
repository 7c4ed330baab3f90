package io.skep.system.security;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.ApacheJars;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import io.skep.system.storage.TestStore;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With doAs on, HDFS's own permissions apply to each session's user. */
@Tag("ci")
class DoAsTest {
  @Test
  void hdfsSeesTheConnectedUser(@TempDir Path directory) throws Exception {
    String self = System.getProperty("user.name");
    try (TestStore hdfs =
        TestStore.hdfs(
            directory.resolve("hdfs"),
            "hadoop.proxyuser." + self + ".users=mira,tomas",
            "hadoop.proxyuser." + self + ".hosts=*")) {
      Map<String, String> settings = hdfs.warehouse("warehouse");
      settings.put("hive.server2.enable.doAs", "true");
      String warehouse = hdfs.root() + "/warehouse";
      try (TestServer server = TestServer.start(directory.resolve("state"), settings);
          Connection owner = connect(server, self);
          Connection mira = connect(server, "mira");
          Connection tomas = connect(server, "tomas");
          Connection stranger = connect(server, "stranger")) {
        Sql.execute(owner, "dfs -mkdir -p " + warehouse, "dfs -chmod 1777 " + warehouse);
        Sql.execute(
            mira, "create table hers as select 1 n", "insert overwrite table hers select 2");
        Sql.execute(
            tomas,
            "create table his as select 1 n",
            "insert overwrite table his select n + 1 from hers");
        assertThat(Sql.rows(owner, "dfs -stat %u " + warehouse + "/hers " + warehouse + "/his"))
            .containsExactly("mira", "tomas");

        Sql.execute(mira, "dfs -chmod 700 " + warehouse + "/hers");

        assertThat(Sql.value(mira, "select n from hers")).isEqualTo("2");
        assertThat(Sql.failure(tomas, "select n from hers").getMessage())
            .contains("Permission denied: user=tomas");
        assertThat(Sql.failure(stranger, "select n from his").getMessage())
            .contains("not allowed to impersonate stranger");
      }
    }
  }

  private static Connection connect(TestServer server, String user) throws SQLException {
    return ApacheJars.connect("hive-jdbc-4", server.url(), user, "");
  }
}
