package io.skep.system.transactions;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.ApacheJars;
import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import io.skep.system.metastore.TestMysql;
import io.skep.system.protocol.Eventually;
import io.skep.system.storage.Clients;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sixteen clients move money through two servers, which compact meanwhile and are killed. */
@Tag("slow")
class BankTransferTest {
  private static final long SEED = Long.getLong("skep.bank.seed", 8);
  private static final int KILLS = Integer.getInteger("skep.bank.kills", 6);
  private static final int COMMITS_BETWEEN_KILLS = 30;
  private static final int CLIENTS = 16;
  private static final int BRANCHES = 32;
  private static final int ACCOUNTS = 2 * BRANCHES;
  private static final int OPENING_BALANCE = 1000;

  /** The accounts whose balance is not what the ledger, in the same snapshot, makes it. */
  private static final String DISCREPANCIES =
      """
      select id from (
        select id, balance - %d as change from accounts
        union all select payer, amount from ledger
        union all select payee, -amount from ledger) changes
      group by id having sum(change) <> 0
      """
          .formatted(OPENING_BALANCE);

  @TempDir Path directory;

  private final Map<String, String> settings = new HashMap<>();
  private final AtomicReferenceArray<SkepProcess> servers = new AtomicReferenceArray<>(2);
  private final AtomicReferenceArray<String> urls = new AtomicReferenceArray<>(2);
  private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();
  private final Set<String> refused = ConcurrentHashMap.newKeySet();
  private final AtomicInteger audits = new AtomicInteger();
  private volatile boolean over;

  @Test
  void theTotalNeverChangesAndNoAcknowledgedTransferIsLost() throws Exception {
    settings.putAll(TestMysql.settings());
    settings.putAll(
        Map.of(
            "hive.metastore.warehouse.dir", directory.resolve("warehouse").toString(),
            "hive.txn.timeout", "10s",
            "hive.compactor.check.interval", "2s",
            "hive.compactor.delta.num.threshold", "3",
            "hive.compactor.cleaner.retention.time.seconds", "3s"));
    try {
      start(0);
      start(1);
      openAccounts();
      Clients.run(CLIENTS + 1, this::play);
      try (Connection connection = ApacheJars.connect(urls.get(0))) {
        audit(connection);
        assertThat(Sql.rows(connection, "select transfer from ledger"))
            .doesNotHaveDuplicates()
            .containsAll(acknowledged)
            .noneMatch(refused::contains);
        // The cleaner waits until the killed servers' transactions have expired.
        Eventually.holds(
            () ->
                assertThat(Sql.rows(connection, "show compactions"))
                    .anyMatch(row -> row.contains("|succeeded|")));
        List<String> compactions = Sql.rows(connection, "show compactions");
        assertThat(compactions).noneMatch(row -> row.contains("|failed|"));
        System.out.printf(
            "%d transfers, %d refused, %d audits, %d kills, %d compactions listed%n",
            acknowledged.size(), refused.size(), audits.get(), KILLS, compactions.size());
      }
    } finally {
      over = true;
      IntStream.range(0, servers.length())
          .mapToObj(servers::get)
          .filter(Objects::nonNull)
          .forEach(SkepProcess::close);
    }
  }

  private void play(int client) throws InterruptedException {
    Random random = new Random(SEED + client);
    if (client == CLIENTS) {
      killServers(random);
      return;
    }
    for (int attempt = 0; !over; attempt++) {
      try (Connection connection = ApacheJars.connect(urls.get(random.nextInt(2)))) {
        if (random.nextInt(4) == 0) {
          audit(connection);
        } else {
          transfer(connection, client + "-" + attempt, random);
        }
      } catch (SQLException e) {
        // A lost connection and a lost race are expected. Anything else, a missing file say, is
        // not.
        assertThat(e.getErrorCode() == 0 || "40001".equals(e.getSQLState()))
            .as(e.toString())
            .isTrue();
        Thread.sleep(50);
      }
    }
  }

  private void killServers(Random random) throws InterruptedException {
    Instant deadline = Instant.now().plus(Duration.ofMinutes(20));
    for (int kills = 0; kills <= KILLS; kills++) {
      int goal = acknowledged.size() + COMMITS_BETWEEN_KILLS;
      while (acknowledged.size() < goal) {
        assertThat(Instant.now()).as("transfers keep committing").isBefore(deadline);
        Thread.sleep(random.nextInt(200));
      }
      if (kills < KILLS) {
        int victim = random.nextInt(2);
        servers.get(victim).kill();
        start(victim);
      }
    }
    over = true;
  }

  private void transfer(Connection connection, String name, Random random) throws SQLException {
    int payer = random.nextInt(ACCOUNTS);
    int payee = random.nextInt(ACCOUNTS);
    int amount = 1 + random.nextInt(100);
    String change = "update accounts set balance = balance + (%d) where id = %d and branch = %d";
    Sql.execute(
        connection,
        "start transaction",
        change.formatted(-amount, payer, payer % BRANCHES),
        change.formatted(amount, payee, payee % BRANCHES),
        "insert into ledger values ('%s', %d, %d, %d)".formatted(name, payer, payee, amount));
    try {
      Sql.execute(connection, "commit");
      acknowledged.add(name);
    } catch (SQLException e) {
      if ("40001".equals(e.getSQLState())) {
        refused.add(name);
      }
      throw e;
    }
  }

  private void audit(Connection connection) throws SQLException {
    assertThat(Sql.value(connection, "select count(*), sum(balance) from accounts"))
        .isEqualTo(ACCOUNTS + "|" + ACCOUNTS * OPENING_BALANCE);
    assertThat(Sql.rows(connection, DISCREPANCIES)).isEmpty();
    audits.incrementAndGet();
  }

  private void openAccounts() throws SQLException {
    String acid = " stored as orc tblproperties ('transactional'='true')";
    try (Connection connection = ApacheJars.connect(urls.get(0))) {
      Sql.execute(
          connection,
          "create table accounts (id int, balance int) partitioned by (branch int)" + acid,
          "create table ledger (transfer string, payer int, payee int, amount int)" + acid,
          IntStream.range(0, ACCOUNTS)
              .mapToObj(id -> "(%d, %d, %d)".formatted(id, OPENING_BALANCE, id % BRANCHES))
              .collect(Collectors.joining(", ", "insert into accounts values ", "")));
    }
  }

  private void start(int number) {
    servers.set(number, SkepProcess.server(directory.resolve("state" + number), settings));
    urls.set(number, servers.get(number).url());
  }
}
