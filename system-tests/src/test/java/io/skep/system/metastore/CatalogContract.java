package io.skep.system.metastore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.CatalogChange.AddConstraints;
import io.skep.core.catalog.CatalogChange.AddPartitions;
import io.skep.core.catalog.CatalogChange.AlterPartitions;
import io.skep.core.catalog.CatalogChange.AlterTable;
import io.skep.core.catalog.CatalogChange.CreateDatabase;
import io.skep.core.catalog.CatalogChange.CreateFunction;
import io.skep.core.catalog.CatalogChange.CreateTable;
import io.skep.core.catalog.CatalogChange.DropDatabase;
import io.skep.core.catalog.CatalogChange.DropFunction;
import io.skep.core.catalog.CatalogChange.DropPartitions;
import io.skep.core.catalog.CatalogChange.DropTable;
import io.skep.core.catalog.CatalogChange.SetColumnStatistics;
import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.catalog.Compaction;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.GrantTarget;
import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Grants;
import io.skep.core.catalog.LocationUse;
import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.PartitionFilter.Compare;
import io.skep.core.catalog.PartitionFilter.Operator;
import io.skep.core.catalog.StoredFunction;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.Transactions;
import io.skep.core.catalog.Transactions.Operation;
import io.skep.core.catalog.Transactions.Write;
import io.skep.core.catalog.WriteIds;
import io.skep.core.catalog.WriteJournal.Intent;
import io.skep.core.catalog.WriteJournal.Lease;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.Cancellation;
import io.skep.core.type.Primitive;
import io.skep.metastore.filter.PartitionMatcher;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** What every metastore must do, whatever it is kept in and however it is reached. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class CatalogContract {
  private final AtomicInteger databases = new AtomicInteger();

  /** Two handles on one store, as two processes would have. */
  Metastore first;

  Metastore second;

  Catalog catalog;
  Table table;
  TableName name;

  /** Opens one more handle on the same store. */
  abstract Metastore open(Path directory);

  @BeforeAll
  void openTwice(@TempDir Path directory) {
    first = open(directory);
    second = open(directory);
    catalog = first.catalog();
  }

  @AfterAll
  void close() throws Exception {
    Stream.of(first, second).filter(Objects::nonNull).forEach(Metastore::close);
  }

  @BeforeEach
  void createTable() {
    name = new TableName("销售" + databases.incrementAndGet(), "订单🐝");
    table = Fixtures.table(name);
    apply(new CreateDatabase(Fixtures.database(name.database())), new CreateTable(table));
  }

  @Test
  void givesBackWhatWasStoredToAnotherProcess() {
    assertThat(second.catalog().databaseNames()).contains("default", name.database());
    assertThat(second.catalog().findDatabase(name.database()))
        .contains(Fixtures.database(name.database()));
    assertThat(second.catalog().tables(name.database())).containsExactly(table);
    apply(new DropTable(name));
    assertThat(second.catalog().findTable(name)).isEmpty();
  }

  @Test
  void appliesAllChangesOrNone() {
    TableName other = new TableName(name.database(), "other");
    assertRefused(
        ErrorCode.ALREADY_EXISTS, new CreateTable(Fixtures.table(other)), new CreateTable(table));
    assertThat(catalog.tableNames(name.database())).containsExactly(name.table());
  }

  @Test
  void refusesToDropADatabaseThatIsInUse() {
    assertRefused(ErrorCode.INVALID_OPERATION, new DropDatabase(name.database()));
    apply(new DropTable(name), new DropDatabase(name.database()));
    assertRefused(ErrorCode.DATABASE_NOT_FOUND, new CreateTable(table));
  }

  @Test
  void tellsPartitionValuesApartByCaseAccentAndSpace() {
    List<String> cities = List.of("Koln", "Köln", "a/b=c%", "koln", "koln ", "北京", "🐝", "🦋");
    List<Partition> added =
        cities.stream().map(city -> Fixtures.partition(table, city, "1")).toList();
    apply(new AddPartitions(name, added, false));

    assertThat(catalog.partitions(name, PartitionFilter.ALL))
        .containsExactlyInAnyOrderElementsOf(added);
    for (String city : cities) {
      assertThat(catalog.partitionValues(name, new Compare("city", Operator.EQUAL, city)))
          .containsExactly(List.of(city, "1"));
    }
    assertRefused(ErrorCode.ALREADY_EXISTS, new AddPartitions(name, added.subList(0, 1), false));
    apply(
        new AddPartitions(name, added, true),
        new DropPartitions(name, List.of(List.of("koln", "1"))));
    assertThat(catalog.partitionCount(name)).isEqualTo(cities.size() - 1);
  }

  @Test
  void filtersPartitionsAsAScanOfThemAllWould() {
    List<String> cities =
        List.of("a", "B", "é", "x".repeat(70) + "1", "x".repeat(70) + "2", "\uFFFD", "🐝");
    List<String> days = List.of("-10", "-9", "0", "007", "9", "10", "__HIVE_DEFAULT_PARTITION__");
    List<Partition> all =
        cities.stream()
            .flatMap(city -> days.stream().map(day -> Fixtures.partition(table, city, day)))
            .toList();
    apply(new AddPartitions(name, all, false));
    assertThat(
            catalog.partitionValues(
                name,
                new PartitionFilter.And(
                    List.of(
                        new Compare("day", Operator.GREATER, "7"),
                        new Compare("city", Operator.EQUAL, "a")))))
        .containsExactly(List.of("a", "10"), List.of("a", "9"));

    Random random = new Random(3);
    for (int i = 0; i < 150; i++) {
      PartitionFilter filter = randomFilter(random, cities, days, 2);
      assertThat(catalog.partitionValues(name, filter))
          .as("%s", filter)
          .containsExactlyInAnyOrderElementsOf(
              all.stream()
                  .map(Partition::values)
                  .filter(PartitionMatcher.of(filter, table.partitionColumns()))
                  .toList());
    }
  }

  @Test
  void carriesPartitionsConstraintsAndStatisticsThroughARename() {
    Partition partition = Fixtures.partition(table, "Oslo", "1");
    Constraint key =
        new Constraint(
            "pk", Constraint.Kind.PRIMARY_KEY, List.of("id"), false, false, true, null, null);
    ColumnStatistics figures =
        new ColumnStatistics("id", Primitive.BIGINT, "1", "9", 0, 9L, null, null, null, null);
    TableName renamed = new TableName(name.database(), "renamed");
    apply(
        new AddPartitions(name, List.of(partition), false),
        new AddConstraints(name, List.of(key)),
        new SetColumnStatistics(name, partition.values(), List.of(figures)),
        new AlterTable(name, table.withName(renamed)));

    assertThat(
            catalog.partitionsByValues(renamed, List.of(partition.values(), List.of("Rome", "1"))))
        .containsExactly(partition);
    assertThat(catalog.constraints(renamed)).containsExactly(key);
    assertThat(catalog.columnStatistics(renamed, partition.values())).containsExactly(figures);

    apply(new DropTable(renamed), new CreateTable(table.withName(renamed)));
    assertThat(catalog.partitions(renamed, PartitionFilter.ALL)).isEmpty();
    assertThat(catalog.constraints(renamed)).isEmpty();
  }

  @Test
  void findsWhatADirectoryHolds() {
    Table neighbour = Fixtures.table(new TableName(name.database(), name.table() + ".2"));
    Partition guest = Fixtures.partition(neighbour, "Oslo", "1");
    String directory = table.storage().location();
    apply(new CreateTable(neighbour), new AddPartitions(neighbour.name(), List.of(guest), false));
    assertThat(catalog.locationUses(directory))
        .containsExactly(new LocationUse(directory, name.database(), name.table(), List.of()));

    apply(
        new AlterPartitions(
            neighbour.name(),
            List.of(guest.withStorage(guest.storage().withLocation(directory + "/x")))));
    assertThat(catalog.locationUses(directory))
        .extracting(LocationUse::partition)
        .containsExactly(List.of(), guest.values());
  }

  @Test
  void keepsFunctions() {
    StoredFunction function =
        new StoredFunction(
            name.database(),
            "F",
            "com.example.F",
            List.of(new StoredFunction.Resource(StoredFunction.ResourceKind.JAR, "file:/f.jar")),
            "ann",
            Fixtures.CREATED);
    apply(new CreateFunction(function));
    assertThat(catalog.findFunction(name.database(), "f")).contains(function);
    apply(new DropFunction(name.database(), "F"));
    assertThat(catalog.functions(name.database())).isEmpty();
  }

  @Test
  void makesAWriterWaitForReadersInAnotherProcess() throws Exception {
    Lease reader = first.journal().share(Set.of(name), new Cancellation());
    second.journal().share(Set.of(name), new Cancellation()).close();
    CompletableFuture<Lease> writer =
        CompletableFuture.supplyAsync(
            () -> second.journal().exclude(Set.of(name), new Cancellation()));
    assertThatThrownBy(() -> writer.get(100, TimeUnit.MILLISECONDS))
        .isInstanceOf(TimeoutException.class);
    reader.close();
    writer.get().close();
  }

  @Test
  void handsAnUnfinishedIntentToTheNextHolderAndFencesTheLast() {
    Intent intent = new Intent(UUID.randomUUID().toString(), Set.of(name), "moves 🐝");
    Lease old = first.journal().exclude(Set.of(name), new Cancellation());
    first.journal().record(old, intent);
    old.close();

    try (Lease next = second.journal().exclude(Set.of(name), new Cancellation())) {
      assertThat(next.unfinished()).containsExactly(intent);
      assertThatThrownBy(
              () -> first.journal().finish(old, intent.id(), List.of(new DropTable(name))))
          .hasMessageContaining("lost its lease");
      second.journal().finish(next, intent.id(), List.of());
    }
    assertThat(first.journal().unfinished()).isEmpty();
    assertThat(catalog.findTable(name)).isPresent();
  }

  @Test
  void showsATransactionWhatWasCommittedBeforeItBegan() {
    Transactions transactions = first.transactions();
    long early = begin();
    long aborted = begin();
    long writer = begin();
    assertThat(transactions.allocateWriteId(aborted, name)).isEqualTo(1);
    assertThat(transactions.allocateWriteId(writer, name)).isEqualTo(2);
    assertThat(transactions.abort(aborted)).isTrue();
    second.transactions().commit(writer, List.of(new Write(name, "", Operation.INSERT)));
    second.transactions().commit(writer, List.of(new Write(name, "", Operation.INSERT)));
    // Enough transactions for the store to prune what it no longer needs.
    for (int i = 0; i < 64; i++) {
      transactions.commit(begin(), List.of());
    }

    assertThat(transactions.snapshot(early, name))
        .isEqualTo(new WriteIds(2, Set.of(2L), Set.of(1L)));
    assertThat(transactions.committed(name)).isEqualTo(new WriteIds(2, Set.of(), Set.of(1L)));
    assertThat(transactions.raiseHorizon(name, 2)).isEqualTo(1);
    transactions.commit(early, List.of());
    assertThat(transactions.raiseHorizon(name, 9)).isEqualTo(2);
    transactions.forgetAborted(name, Set.of(1L));
    assertThat(transactions.committed(name).aborted()).isEmpty();
  }

  @Test
  void letsTheFirstOfTwoConflictingWritersCommit() {
    Transactions transactions = first.transactions();
    List<Long> writers = List.of(begin(), begin(), begin());
    writers.forEach(writer -> transactions.allocateWriteId(writer, name));
    transactions.commit(writers.get(1), List.of(new Write(name, "day=1", Operation.CHANGE)));
    transactions.commit(writers.get(2), List.of(new Write(name, "day=2", Operation.CHANGE)));

    assertThatThrownBy(
            () ->
                transactions.commit(
                    writers.get(0), List.of(new Write(name, "day=1", Operation.CHANGE))))
        .hasMessageContaining("conflicting change");
    assertThat(transactions.committed(name)).isEqualTo(new WriteIds(3, Set.of(), Set.of(1L)));
  }

  @Test
  void abortsATransactionThatIsNotRenewed() {
    Transactions transactions = first.transactions();
    long writer = begin();
    transactions.allocateWriteId(writer, name);
    transactions.renew(List.of(writer), Duration.ofSeconds(-1));

    assertThat(transactions.renew(List.of(writer), Duration.ofMinutes(1))).isEmpty();
    assertThatThrownBy(() -> transactions.commit(writer, List.of()))
        .hasMessageContaining("no longer open");
    assertThat(transactions.list())
        .anyMatch(summary -> summary.id() == writer && summary.aborted());
  }

  @Test
  void givesANewTableNothingOfTheOneThatHadItsName() {
    long writer = begin();
    first.transactions().allocateWriteId(writer, name);
    first.transactions().save(Compaction.request(name, "", true, false));
    GrantTarget target = new GrantTarget.TableTarget(name);
    Grants.Entry entry =
        new Grants.Entry(target, "SELECT", Grantee.user("Bob"), "ann", true, Fixtures.CREATED);
    first.grants().grant(List.of(entry));
    assertThat(second.grants().heldBy(List.of(Grantee.user("Bob")))).containsExactly(entry);
    assertThat(second.transactions().compactions()).extracting(Compaction::table).contains(name);
    apply(new DropTable(name), new CreateTable(table));

    assertThatThrownBy(
            () ->
                first.transactions().commit(writer, List.of(new Write(name, "", Operation.INSERT))))
        .hasMessageContaining("dropped or renamed");
    assertThat(first.transactions().committed(name).highWatermark()).isZero();
    assertThat(first.transactions().compactions())
        .extracting(Compaction::table)
        .doesNotContain(name);
    assertThat(first.grants().on(target)).isEmpty();
  }

  @Test
  void refusesARoleThatWouldHoldItself() {
    Grants grants = first.grants();
    List.of("a", "b").forEach(grants::createRole);
    grants.grantRoles(
        List.of(new Grants.Membership("a", Grantee.role("b"), "ann", false, Fixtures.CREATED)));
    assertThatThrownBy(
            () ->
                grants.grantRoles(
                    List.of(
                        new Grants.Membership(
                            "b", Grantee.role("A"), "ann", false, Fixtures.CREATED))))
        .hasMessageContaining("hold itself");
    grants.dropRole("b");
    assertThat(grants.memberships()).isEmpty();
    assertThat(grants.roles()).containsExactly("a", "admin", "public");
  }

  private long begin() {
    return first.transactions().begin("ann", "localhost", Duration.ofMinutes(5));
  }

  void apply(CatalogChange... changes) {
    catalog.apply(List.of(changes));
  }

  private void assertRefused(ErrorCode code, CatalogChange... changes) {
    assertThatThrownBy(() -> apply(changes))
        .isInstanceOfSatisfying(SkepException.class, e -> assertThat(e.code()).isEqualTo(code));
  }

  private static PartitionFilter randomFilter(
      Random random, List<String> cities, List<String> days, int depth) {
    int kind = random.nextInt(depth == 0 ? 2 : 4);
    if (kind < 2) {
      List<String> values = kind == 0 ? cities : days;
      return new Compare(
          kind == 0 ? "city" : "day",
          Operator.values()[random.nextInt(Operator.values().length)],
          values.get(random.nextInt(values.size())));
    }
    List<PartitionFilter> terms =
        Stream.generate(() -> randomFilter(random, cities, days, depth - 1))
            .limit(random.nextInt(4))
            .toList();
    return kind == 2 ? new PartitionFilter.And(terms) : new PartitionFilter.Or(terms);
  }
}
