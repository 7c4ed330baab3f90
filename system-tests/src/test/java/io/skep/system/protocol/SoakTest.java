package io.skep.system.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * 2,000 open sessions, 100 of them active, in a 1 GB heap, for ten minutes unless {@code
 * skep.soak.seconds} says otherwise. It reads the server's resources from Linux's /proc.
 */
@Tag("slow")
class SoakTest {
  private static final int SESSIONS = 2000;
  private static final int ACTIVE = 100;
  private static final int ROWS = 200_000;
  private static final Duration WARM_UP = Duration.ofSeconds(60);

  /**
   * The JVM starts and ends compiler threads as it likes, and a pool may keep a connection more.
   */
  private static final int SLACK = 8;

  private static final long SLACK_MEGABYTES = 128;

  private static final Pattern LASTING =
      Pattern.compile("server.properties|metastore.*|audit/.*|warehouse/(numbers|few)/[^./][^/]*");

  private record Usage(
      long threads, long descriptors, long residentMegabytes, List<Path> scratch) {}

  @TempDir Path state;
  private final AtomicLong rounds = new AtomicLong();

  @Test
  void nothingFailsAndNothingIsLeft() throws Exception {
    // The heap is resident from the start, so any growth of the process is native memory.
    try (SkepProcess server =
        SkepProcess.server(
            state,
            Map.of(),
            "-Xms1g",
            "-Xmx1g",
            "-XX:+AlwaysPreTouch",
            "-XX:+ExitOnOutOfMemoryError")) {
      String url = server.url();
      try (Connection connection = connect(url, 0)) {
        Sql.execute(
            connection,
            "create table numbers stored as parquet as " + RawClient.numbers(ROWS),
            "create table few as select * from numbers where i < 100");
      }
      load(url, WARM_UP);
      Usage before = settled(server);

      load(url, Duration.ofSeconds(Long.getLong("skep.soak.seconds", 600)));

      Usage after = settled(server);
      System.out.printf("%d rounds%nbefore %s%nafter  %s%n", rounds.get(), before, after);
      assertThat(after.threads()).isLessThanOrEqualTo(before.threads() + SLACK);
      assertThat(after.descriptors()).isLessThanOrEqualTo(before.descriptors() + SLACK);
      assertThat(after.residentMegabytes())
          .isLessThanOrEqualTo(before.residentMegabytes() + SLACK_MEGABYTES);
      assertThat(after.scratch()).isEmpty();
      assertThat(server.output()).doesNotContain("ERROR", "WARN");
    }
  }

  /** Each worker goes round its own share of the sessions. */
  private void load(String url, Duration length) throws Exception {
    List<Connection> sessions = new ArrayList<>();
    for (int session = 0; session < SESSIONS; session++) {
      sessions.add(connect(url, session % ACTIVE));
    }
    Instant end = Instant.now().plus(length);
    List<Callable<Void>> workers = new ArrayList<>();
    for (int worker = 0; worker < ACTIVE; worker++) {
      List<Connection> share =
          sessions.subList(worker * SESSIONS / ACTIVE, (worker + 1) * SESSIONS / ACTIVE);
      Random random = new Random(worker);
      workers.add(
          () -> {
            while (Instant.now().isBefore(end)) {
              round(url, share.get(random.nextInt(share.size())), random);
              rounds.incrementAndGet();
            }
            return null;
          });
    }
    try (ExecutorService threads = Executors.newFixedThreadPool(ACTIVE)) {
      for (Future<Void> worker : threads.invokeAll(workers)) {
        worker.get();
      }
    }
    for (Connection session : sessions) {
      session.close();
    }
  }

  private static void round(String url, Connection session, Random random) throws Exception {
    int n = 1 + random.nextInt(100);
    switch (random.nextInt(20)) {
      case 0 -> {
        Sql.execute(
            session,
            "drop table if exists mine",
            "create temporary table mine as select * from few where i < " + n);
        assertThat(Sql.value(session, "select count(*) from mine")).isEqualTo(String.valueOf(n));
      }
      case 1 -> {
        // Left open and unread, for the end of the session to free.
        session.createStatement().execute("select * from numbers limit 5000");
      }
      case 2 -> {
        try (RawClient dropped = RawClient.open(url)) {
          dropped.start(random.nextBoolean() ? RawClient.ENDLESS : "select * from numbers");
        }
      }
      case 3 ->
          assertThat(Sql.rows(session, "select i, i * 2 from numbers where i % 2 = 0"))
              .hasSize(ROWS / 2);
      case 4 ->
          assertThat(Sql.rows(session.getMetaData().getColumns(null, "default", "few", null)))
              .hasSize(1);
      case 5, 6, 7, 8, 9 -> {
        Sql.execute(session, "set hivevar:n=" + n);
        assertThat(Sql.value(session, "select count(*) from few where i < ${n}"))
            .isEqualTo(String.valueOf(n));
      }
      default ->
          assertThat(Sql.value(session, "select sum(i) from numbers where i <= " + n))
              .isEqualTo(String.valueOf(n * (n + 1) / 2));
    }
  }

  private static Connection connect(String url, int user) throws SQLException {
    return DriverManager.getConnection(url.replace("jdbc:hive2:", "jdbc:skep:"), "user" + user, "");
  }

  /** What the server holds once its idle workers have ended. */
  private Usage settled(SkepProcess server) throws Exception {
    Path process = Path.of("/proc", String.valueOf(server.process().pid()));
    Thread.sleep(Duration.ofSeconds(45));
    try (Stream<Path> descriptors = Files.list(process.resolve("fd"));
        Stream<Path> files = Files.walk(state)) {
      List<Path> scratch =
          files
              .filter(Files::isRegularFile)
              .map(state::relativize)
              .filter(file -> !LASTING.matcher(file.toString()).matches())
              .toList();
      return new Usage(
          status(process, "Threads"), descriptors.count(), status(process, "VmRSS") >> 10, scratch);
    }
  }

  private static long status(Path process, String field) throws IOException {
    return Files.readAllLines(process.resolve("status")).stream()
        .filter(line -> line.startsWith(field + ":"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }
}
