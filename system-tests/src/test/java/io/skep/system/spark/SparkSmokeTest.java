package io.skep.system.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real Spark in local mode, behind a server process. */
@Tag("ci")
class SparkSmokeTest {

  @Test
  void writesReadsFailsAndEndsWithTheServer(@TempDir Path directory) throws Exception {
    try (SparkInstallation spark = new SparkInstallation(directory.resolve("spark"));
        SkepProcess server = SkepProcess.server(directory.resolve("state"), spark.settings())) {
      Connection connection = server.connect();
      assertThat(server.process().children()).isEmpty();
      Sql.execute(
          connection,
          "create table visits (id int, seen timestamp, tags array<string>) partitioned by (day string) stored as orc",
          "insert into visits partition (day) select id, seen, split(tags, ','), day from (values"
              + " (1, timestamp '0001-02-03 04:05:06.123456789', 'a,b', 'mon'), (2147483647, null, 'b', 'tue')) v (id, seen, tags, day)");

      assertThat(
              Sql.rows(
                  connection,
                  "select upper(tag), min(seen), sort_array(collect_set(day)) from visits"
                      + " lateral view explode(tags) t as tag group by tag order by 1"))
          .containsExactly(
              "A|0001-02-03 04:05:06.123456789|[\"mon\"]",
              "B|0001-02-03 04:05:06.123456789|[\"mon\",\"tue\"]");
      assertThat((Throwable) Sql.failure(connection, "select id + 1 from visits"))
          .hasMessageContaining("Numeric overflow");

      connection.close();
      ProcessHandle driver = server.process().children().findFirst().orElseThrow();
      server.kill();
      driver.onExit().get(2, TimeUnit.MINUTES);
    }
  }
}
