package io.skep.metastore.lease;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.catalog.TableName;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.metastore.store.SqlMetastore;
import io.skep.metastore.txn.HiveLocks;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a dead process holds is freed. A negative timeout stands for time that has passed. */
class ExpiryTest {
  private static final Set<TableName> TABLES = Set.of(new TableName("default", "t"));
  private static final Duration LONG = Duration.ofMinutes(5);
  private static final Duration PAST = Duration.ofSeconds(-1);

  private SqlMetastore metastore;

  @BeforeEach
  void open(@TempDir Path state) {
    metastore = SqlMetastore.open(new Settings(Map.of("skep.state.dir", state.toString())));
  }

  @AfterEach
  void close() {
    metastore.close();
  }

  @Test
  void handsAnExpiredLeaseOnAndFencesItsHolder() {
    Leases leases = metastore.leases();
    WriteJournal.Intent intent = new WriteJournal.Intent("write", TABLES, "moves");
    assertThat(leases.acquire("dead", TABLES, true, LONG)).isPresent();
    leases.record("dead", intent);
    assertThat(leases.acquire("reader", TABLES, false, LONG)).isEmpty();
    leases.release("reader");
    leases.renew(List.of("dead"), PAST);

    try (WriteJournal.Lease next = metastore.journal().exclude(TABLES, new Cancellation())) {
      assertThat(next.unfinished()).containsExactly(intent);
      assertThat(leases.renew(List.of("dead"), LONG)).isEmpty();
      assertThatThrownBy(() -> leases.finish("dead", "write", List.of()))
          .hasMessageContaining("lost its lease");
    }
  }

  @Test
  void dropsAHiveLockThatHasNoHeartbeat() {
    HiveLocks.Request request =
        new HiveLocks.Request(
            List.of(new HiveLocks.Component(HiveLocks.Mode.EXCLUSIVE, "default", "t", "")),
            "ann",
            "localhost",
            "");
    HiveLocks patient = new HiveLocks(metastore.database(), metastore.transactions(), LONG);
    long id = patient.enqueue(HiveLocks.NO_TRANSACTION, request);

    assertThat(patient.renew(id)).isTrue();
    assertThat(new HiveLocks(metastore.database(), metastore.transactions(), PAST).renew(id))
        .isFalse();
    assertThat(patient.list()).isEmpty();
  }
}
