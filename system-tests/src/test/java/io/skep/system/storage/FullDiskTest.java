package io.skep.system.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Writes to a warehouse on a small file system, which only the server's own namespace sees. */
@Tag("slow")
class FullDiskTest {
  @TempDir Path directory;

  /** The disk runs out of either bytes or files, the latter at each step of the write in turn. */
  @Test
  void aWriteThatRunsOutOfSpaceChangesNothing() throws Exception {
    Path disk = Files.createDirectory(directory.resolve("disk"));
    ProcessBuilder command =
        SkepProcess.command(
            directory.resolve("state"),
            List.of(),
            Stream.concat(
                    Stream.of("server"),
                    Stream.of(
                            "hive.server2.thrift.port=0",
                            "hive.metastore.port=0",
                            "hive.server2.webui.port=0",
                            "hive.metastore.warehouse.dir=" + disk.resolve("warehouse"))
                        .flatMap(setting -> Stream.of("--hiveconf", setting)))
                .toList());
    command
        .command()
        .addAll(
            0,
            List.of(
                "unshare",
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                "mount -t tmpfs -o size=2m,nr_inodes=400 tmpfs \"$0\" && exec \"$@\"",
                disk.toString()));
    try (SkepProcess server = SkepProcess.start(command);
        Connection connection = server.connect()) {
      Path filler = Path.of("/proc/" + server.process().pid() + "/root" + disk).resolve("filler");
      String root = "file:" + disk;
      for (WriteScenario scenario : WriteScenario.ALL) {
        String reference = scenario.name() + "_reference";
        scenario.prepare(connection, reference, root);
        scenario.run(connection, reference, root);
        scenario.prepare(connection, scenario.name(), root);
        List<String> before = WriteScenario.observe(connection, scenario.name());

        Deque<Path> fillers = fill(filler);
        for (Throwable failure;
            (failure = catchThrowable(() -> scenario.run(connection, scenario.name(), root)))
                != null; ) {
          assertThat(failure).hasMessageContaining("No space left on device");
          assertThat(WriteScenario.observe(connection, scenario.name()))
              .as(scenario.name())
              .isEqualTo(before);
          Files.delete(fillers.pop());
        }
        assertThat(WriteScenario.observe(connection, scenario.name()))
            .isEqualTo(WriteScenario.observe(connection, reference));
        for (Path left : fillers) {
          Files.delete(left);
        }
      }

      Sql.execute(
          connection,
          "create table default.big (s string)",
          "insert into default.big values ('kept')");
      assertThat(
              Sql.failure(
                      connection, "insert overwrite table default.big select repeat('x', 4000000)")
                  .getMessage())
          .contains("No space left on device");
      Sql.execute(connection, "insert into default.big select repeat('y', 1000000)");
      assertThat(Sql.rows(connection, "select length(s) from default.big order by 1"))
          .containsExactly("4", "1000000");
    }
  }

  private static Deque<Path> fill(Path directory) throws IOException {
    Files.createDirectories(directory);
    Deque<Path> files = new ArrayDeque<>();
    try {
      while (true) {
        files.push(Files.createFile(directory.resolve(String.valueOf(files.size()))));
      }
    } catch (FileSystemException full) {
      assertThat(full).hasMessageContaining("No space left on device");
      return files;
    }
  }
}
