package io.skep.system.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Programs;
import io.skep.system.SkepProcess;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a server with SIGKILL at every step of each kind of write. */
@Tag("slow")
class KilledWriteTest {
  private record States(List<String> before, List<String> after) {}

  @TempDir Path directory;

  private final Map<WriteScenario, States> states = new HashMap<>();
  private final Map<String, Integer> kills = new TreeMap<>();

  @Test
  void onLocalDisk() throws Exception {
    aRestartFindsTheOldStateOrTheNew(TestStore.Kind.LOCAL);
  }

  @Test
  void onS3() throws Exception {
    aRestartFindsTheOldStateOrTheNew(TestStore.Kind.S3);
  }

  /** Each life of the server checks what the last left, and takes every write one step further. */
  private void aRestartFindsTheOldStateOrTheNew(TestStore.Kind kind) throws Exception {
    try (TestStore store = TestStore.start(kind, directory.resolve("store"));
        ExecutorService clients = Executors.newVirtualThreadPerTaskExecutor()) {
      Map<String, String> settings = store.warehouse("warehouse");
      settings.put("skep.metastore.lease.timeout", "3s");
      settings.put("skep.commit.threads", "1");
      settings.put("skep.queries.large.running", "16");
      List<WriteScenario> killed = WriteScenario.ALL;
      for (int step = 0; !killed.isEmpty(); step++) {
        int port = Programs.freePort();
        // With one processor a write takes its steps on one thread, and so in a fixed order.
        try (SkepProcess server =
            SkepProcess.server(
                directory.resolve("state"),
                settings,
                StepTrap.jvmOption(port),
                "-XX:ActiveProcessorCount=1")) {
          Connection connection = server.connect();
          for (WriteScenario scenario : killed) {
            if (step == 0) {
              learn(scenario, connection, store);
            } else {
              check(scenario, scenario.name() + (step - 1), connection, store);
            }
            scenario.prepare(connection, scenario.name() + step, store.root());
          }
          killed = holdAll(killed, step, StepTrap.attach(port), server, clients, store);
        }
      }
    }
    System.out.println("Kills on " + kind + ": " + kills);
    assertThat(kills)
        .hasSameSizeAs(WriteScenario.ALL)
        .allSatisfy((_, count) -> assertThat(count).isGreaterThan(2));
  }

  private List<WriteScenario> holdAll(
      List<WriteScenario> scenarios,
      int step,
      StepTrap trap,
      SkepProcess server,
      ExecutorService clients,
      TestStore store)
      throws Exception {
    List<WriteScenario> held = new ArrayList<>();
    for (WriteScenario scenario : scenarios) {
      Callable<Boolean> statement =
          () -> {
            scenario.run(server.connect(), scenario.name() + step, store.root());
            return true;
          };
      if (trap.holdAfter(step, () -> clients.submit(statement))) {
        held.add(scenario);
        kills.merge(scenario.name(), 1, Integer::sum);
      }
    }
    return held;
  }

  private void learn(WriteScenario scenario, Connection connection, TestStore store)
      throws SQLException {
    scenario.prepare(connection, scenario.name(), store.root());
    List<String> before = WriteScenario.observe(connection, scenario.name());
    scenario.run(connection, scenario.name(), store.root());
    states.put(scenario, new States(before, WriteScenario.observe(connection, scenario.name())));
    assertThat(states.get(scenario).after()).isNotEqualTo(before);
  }

  /** Where the write was undone, nothing that it left may keep it from being made again. */
  private void check(
      WriteScenario scenario, String database, Connection connection, TestStore store)
      throws SQLException {
    States expected = states.get(scenario);
    if (WriteScenario.observe(connection, database).equals(expected.before())) {
      scenario.run(connection, database, store.root());
    }
    assertThat(WriteScenario.observe(connection, database))
        .as(database)
        .isEqualTo(expected.after());
  }
}
