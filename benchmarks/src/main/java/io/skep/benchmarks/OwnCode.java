package io.skep.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** Users' own code over {@code lineitem}: the classes of {@code examples/udfs}, and a script. */
final class OwnCode {
  private OwnCode() {}

  static List<Task> tasks(Contender contender, Tables tables) throws IOException, SQLException {
    if (contender.product() != Product.SKEP && contender.product() != Product.HIVE) {
      return List.of();
    }
    Connection connection = tables.use("parquet", contender.connect());
    Answer.of(connection, "add jar " + buildExamples());
    Answer.of(connection, "create temporary function initials as 'com.example.Initials'");
    Answer.of(connection, "create temporary function longest as 'com.example.Longest'");
    return List.of(
        Task.query(
            "A string GenericUDF",
            "all",
            connection,
            "select max(initials(l_comment)) from lineitem"),
        Task.query(
            "A UDAF",
            "all",
            connection,
            "select l_shipmode, longest(l_comment) from lineitem group by l_shipmode order by l_shipmode"),
        Task.query(
            "TRANSFORM through cat",
            "all",
            connection,
            "select count(*), sum(length(value)) from (select transform(*) using 'cat' from lineitem) t"));
  }

  private static Path buildExamples() throws IOException {
    Path project = Peers.home().resolve("examples/udfs");
    Process maven =
        new ProcessBuilder("mvn", "--quiet", "--batch-mode", "package")
            .directory(project.toFile())
            .inheritIO()
            .start();
    if (maven.onExit().join().exitValue() != 0) {
      throw new IOException("Cannot build " + project);
    }
    return project.resolve("target/example-udfs.jar");
  }
}
