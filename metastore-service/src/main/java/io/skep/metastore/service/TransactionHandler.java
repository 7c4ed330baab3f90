package io.skep.metastore.service;

import static java.util.Objects.requireNonNullElse;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.Transactions.Operation;
import io.skep.core.catalog.Transactions.Summary;
import io.skep.core.catalog.Transactions.Write;
import io.skep.core.catalog.WriteIds;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.HiveNames;
import io.skep.metastore.hive.InvalidIds;
import io.skep.metastore.sql.WriteMode;
import io.skep.metastore.txn.HiveLocks;
import io.skep.metastore.txn.SqlTransactions;
import io.skep.metastore.txn.TransactionState;
import io.skep.thrift.metastore.AbortTxnRequest;
import io.skep.thrift.metastore.AbortTxnsRequest;
import io.skep.thrift.metastore.AddDynamicPartitions;
import io.skep.thrift.metastore.AllocateTableWriteIdsRequest;
import io.skep.thrift.metastore.AllocateTableWriteIdsResponse;
import io.skep.thrift.metastore.CheckLockRequest;
import io.skep.thrift.metastore.CommitTxnRequest;
import io.skep.thrift.metastore.DataOperationType;
import io.skep.thrift.metastore.GetOpenTxnsRequest;
import io.skep.thrift.metastore.GetOpenTxnsResponse;
import io.skep.thrift.metastore.GetValidWriteIdsRequest;
import io.skep.thrift.metastore.GetValidWriteIdsResponse;
import io.skep.thrift.metastore.HeartbeatRequest;
import io.skep.thrift.metastore.HeartbeatTxnRangeRequest;
import io.skep.thrift.metastore.HeartbeatTxnRangeResponse;
import io.skep.thrift.metastore.LockComponent;
import io.skep.thrift.metastore.LockRequest;
import io.skep.thrift.metastore.LockResponse;
import io.skep.thrift.metastore.LockState;
import io.skep.thrift.metastore.LockType;
import io.skep.thrift.metastore.NoSuchLockException;
import io.skep.thrift.metastore.NoSuchTxnException;
import io.skep.thrift.metastore.OpenTxnRequest;
import io.skep.thrift.metastore.OpenTxnsResponse;
import io.skep.thrift.metastore.ShowLocksRequest;
import io.skep.thrift.metastore.ShowLocksResponse;
import io.skep.thrift.metastore.ShowLocksResponseElement;
import io.skep.thrift.metastore.TableValidWriteIds;
import io.skep.thrift.metastore.TransactionCalls;
import io.skep.thrift.metastore.TxnAbortedException;
import io.skep.thrift.metastore.TxnOpenException;
import io.skep.thrift.metastore.TxnToWriteId;
import io.skep.thrift.metastore.UnlockRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hive's calls on transactions, write ids and locks, over the store that Skep's servers use. */
final class TransactionHandler implements TransactionCalls.Iface {
  private static final int BATCH_LIMIT = 1000;

  private final Catalog catalog;
  private final SqlTransactions transactions;
  private final HiveLocks locks;
  private final Duration timeout;

  TransactionHandler(Backend backend) {
    catalog = backend.catalog();
    transactions = backend.metastore().transactions();
    timeout = backend.settings().get(MetastoreSettings.CLIENT_LOCK_TIMEOUT);
    locks = new HiveLocks(backend.metastore().database(), transactions, timeout);
  }

  @Override
  public OpenTxnsResponse open_txns(OpenTxnRequest request) {
    // One transaction of the database, since clients take a batch's ids to be consecutive.
    return new OpenTxnsResponse(
        transactions.write(
            WriteMode.DURABLE,
            () ->
                Stream.generate(
                        () ->
                            transactions.begin(
                                Fields.text(request.getUser()),
                                Fields.text(request.getHostname()),
                                timeout))
                    .limit(Math.clamp(request.getNum_txns(), 0, BATCH_LIMIT))
                    .toList()));
  }

  @Override
  public void commit_txn(CommitTxnRequest request) throws NoSuchTxnException {
    transactions.commit(known(request.getTxnid()), List.of());
  }

  @Override
  public void abort_txn(AbortTxnRequest request) throws NoSuchTxnException {
    transactions.abort(known(request.getTxnid()));
  }

  @Override
  public void abort_txns(AbortTxnsRequest request) {
    Fields.list(request.getTxn_ids()).forEach(transactions::abort);
  }

  @Override
  public GetOpenTxnsResponse get_open_txns() {
    return transactions.write(
        WriteMode.PASSING,
        () -> {
          List<Summary> all = transactions.list();
          InvalidIds invalid = InvalidIds.of(ids(all, false), ids(all, true));
          GetOpenTxnsResponse response =
              new GetOpenTxnsResponse(
                  transactions.lastId(), invalid.sorted(), invalid.abortedBits());
          invalid.open().stream().findFirst().ifPresent(response::setMin_open_txn);
          return response;
        });
  }

  @Override
  public GetOpenTxnsResponse get_open_txns_req(GetOpenTxnsRequest request) {
    return get_open_txns();
  }

  @Override
  public GetValidWriteIdsResponse get_valid_write_ids(GetValidWriteIdsRequest request) {
    String validList = request.getValidTxnList();
    LongPredicate valid = validList == null ? _ -> true : InvalidIds.parseValid(validList);
    List<TableValidWriteIds> tables = new ArrayList<>();
    for (String fullName : Fields.list(request.getFullTableNames())) {
      String[] parts = fullName.split("\\.", 2);
      WriteIds seen =
          transactions.committedAmong(
              HiveNames.table(parts[0], parts.length < 2 ? null : parts[1]), valid);
      InvalidIds invalid = InvalidIds.of(seen.open(), seen.aborted());
      TableValidWriteIds struct =
          new TableValidWriteIds(
              fullName, seen.highWatermark(), invalid.sorted(), invalid.abortedBits());
      invalid.open().stream().findFirst().ifPresent(struct::setMinOpenWriteId);
      tables.add(struct);
    }
    return new GetValidWriteIdsResponse(tables);
  }

  @Override
  public AllocateTableWriteIdsResponse allocate_table_write_ids(
      AllocateTableWriteIdsRequest request) throws NoSuchTxnException {
    TableName table = HiveNames.table(request.getDbName(), request.getTableName());
    List<TxnToWriteId> allocated = new ArrayList<>();
    for (long transaction : Fields.list(request.getTxnIds())) {
      allocated.add(
          new TxnToWriteId(transaction, transactions.soleWriteId(known(transaction), table)));
    }
    return new AllocateTableWriteIdsResponse(allocated);
  }

  @Override
  public void add_dynamic_partitions(AddDynamicPartitions request) throws NoSuchTxnException {
    TableName table = HiveNames.table(request.getDbname(), request.getTablename());
    Operation operation =
        request.getOperationType() == DataOperationType.INSERT
            ? Operation.INSERT
            : Operation.CHANGE;
    transactions.declare(
        known(request.getTxnid()),
        Fields.list(request.getPartitionnames()).stream()
            .map(partition -> new Write(table, partition, operation))
            .toList());
  }

  @Override
  public void heartbeat(HeartbeatRequest request)
      throws NoSuchLockException, NoSuchTxnException, TxnAbortedException {
    if (request.getTxnid() > 0
        && transactions.renew(List.of(known(request.getTxnid())), timeout).isEmpty()) {
      throw new TxnAbortedException("Transaction " + request.getTxnid() + " is no longer open");
    }
    if (request.getLockid() > 0 && !locks.renew(request.getLockid())) {
      throw noLock(request.getLockid());
    }
  }

  @Override
  public HeartbeatTxnRangeResponse heartbeat_txn_range(HeartbeatTxnRangeRequest request) {
    List<Long> asked =
        LongStream.rangeClosed(request.getMin(), request.getMax())
            .limit(BATCH_LIMIT)
            .boxed()
            .toList();
    Set<Long> lost = new HashSet<>(asked);
    transactions.renew(asked, timeout).forEach(lost::remove);
    Set<Long> aborted =
        lost.stream()
            .filter(id -> transactions.state(id).equals(Optional.of(TransactionState.ABORTED)))
            .collect(Collectors.toSet());
    lost.removeAll(aborted);
    return new HeartbeatTxnRangeResponse(aborted, lost);
  }

  @Override
  public LockResponse lock(LockRequest request) throws NoSuchTxnException {
    long transaction = request.getTxnid();
    List<HiveLocks.Component> components = new ArrayList<>();
    for (LockComponent struct : Fields.list(request.getComponent())) {
      HiveLocks.Component component =
          new HiveLocks.Component(
              HiveLocks.Mode.valueOf(Fields.required(struct.getType(), "The lock's type").name()),
              HiveNames.database(struct.getDbname()),
              Fields.text(struct.getTablename()).toLowerCase(Locale.ROOT),
              Fields.text(struct.getPartitionname()));
      components.add(component);
      if (transaction != HiveLocks.NO_TRANSACTION) {
        enlist(known(transaction), component, struct);
      }
    }
    long id =
        locks.enqueue(
            transaction,
            new HiveLocks.Request(
                components,
                Fields.text(request.getUser()),
                Fields.text(request.getHostname()),
                Fields.text(request.getAgentInfo())));
    return new LockResponse(id, state(id).orElse(LockState.NOT_ACQUIRED));
  }

  @Override
  public LockResponse check_lock(CheckLockRequest request) throws NoSuchLockException {
    long id = request.getLockid();
    locks.renew(id);
    return new LockResponse(id, state(id).orElseThrow(() -> noLock(id)));
  }

  @Override
  public void unlock(UnlockRequest request) throws TxnOpenException {
    if (locks.list().stream()
        .anyMatch(
            lock ->
                lock.id() == request.getLockid()
                    && lock.transaction() != HiveLocks.NO_TRANSACTION)) {
      throw new TxnOpenException(
          "Lock " + request.getLockid() + " lasts until its transaction ends");
    }
    locks.release(request.getLockid());
  }

  @Override
  public ShowLocksResponse show_locks(ShowLocksRequest request) {
    List<HiveLocks.Held> all = locks.list();
    List<ShowLocksResponseElement> shown = new ArrayList<>();
    for (HiveLocks.Held lock : all) {
      for (HiveLocks.Component part : lock.request().components()) {
        if (admits(request.getDbname(), part.database())
            && admits(request.getTablename(), part.table())
            && admits(request.getPartname(), part.partition())
            && (request.getTxnid() == HiveLocks.NO_TRANSACTION
                || request.getTxnid() == lock.transaction())) {
          shown.add(
              new ShowLocksResponseElement(
                      lock.id(),
                      part.database(),
                      state(lock, all),
                      LockType.valueOf(part.mode().name()),
                      lock.renewed().toEpochMilli(),
                      lock.request().user(),
                      lock.request().host())
                  .setTablename(Fields.orAbsent(part.table()))
                  .setPartname(Fields.orAbsent(part.partition()))
                  .setTxnid(lock.transaction())
                  .setAgentInfo(lock.request().agent()));
        }
      }
    }
    return new ShowLocksResponse(shown);
  }

  /** Hive's clients tell what a transaction reads and writes only through its locks. */
  private void enlist(long transaction, HiveLocks.Component component, LockComponent struct) {
    TableName table = new TableName(component.database(), component.table());
    if (catalog.findTable(table).filter(Table::isTransactional).isEmpty()) {
      return;
    }
    transactions.pin(transaction, table);
    boolean alone =
        component.mode() == HiveLocks.Mode.EXCLUSIVE
            || component.mode() == HiveLocks.Mode.EXCL_WRITE;
    Optional<Operation> operation =
        switch (requireNonNullElse(struct.getOperationType(), DataOperationType.UNSET)) {
          case INSERT -> Optional.of(alone ? Operation.OVERWRITE : Operation.INSERT);
          case UPDATE, DELETE -> Optional.of(Operation.CHANGE);
          case SELECT, UNSET, NO_TXN -> Optional.empty();
        };
    operation.ifPresent(
        done ->
            transactions.declare(
                transaction, List.of(new Write(table, component.partition(), done))));
  }

  private Optional<LockState> state(long id) {
    List<HiveLocks.Held> all = locks.list();
    return all.stream().filter(lock -> lock.id() == id).findFirst().map(lock -> state(lock, all));
  }

  private static LockState state(HiveLocks.Held lock, List<HiveLocks.Held> all) {
    return lock.isAcquiredAmong(all) ? LockState.ACQUIRED : LockState.WAITING;
  }

  private long known(long transaction) throws NoSuchTxnException {
    if (transactions.state(transaction).isEmpty()) {
      throw new NoSuchTxnException("No such transaction " + transaction);
    }
    return transaction;
  }

  private static NoSuchLockException noLock(long id) {
    return new NoSuchLockException("No such lock " + id + ": it was released, or has expired");
  }

  private static boolean admits(@Nullable String wanted, String name) {
    return wanted == null || wanted.isEmpty() || wanted.equalsIgnoreCase(name);
  }

  private static Set<Long> ids(List<Summary> all, boolean aborted) {
    return all.stream()
        .filter(summary -> summary.aborted() == aborted)
        .map(Summary::id)
        .collect(Collectors.toSet());
  }
}
