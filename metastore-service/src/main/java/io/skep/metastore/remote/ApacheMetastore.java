package io.skep.metastore.remote;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Grants;
import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.Transactions;
import io.skep.core.catalog.WriteIds;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.metastore.hive.CatalogStructs;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.InvalidIds;
import io.skep.thrift.metastore.GetOpenTxnsResponse;
import io.skep.thrift.metastore.GetValidWriteIdsRequest;
import io.skep.thrift.metastore.TableValidWriteIds;
import io.skep.thrift.metastore.TransactionCalls;
import io.skep.warehouse.fs.FileService;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;

/**
 * Apache Hive's metastore, for reading. It has no leases or journal, so no write could be atomic,
 * and its compactor knows nothing of Skep's snapshots, so its transactional tables are not queried.
 */
public final class ApacheMetastore implements Metastore {
  private final Failover failover;
  private final FileService files;
  private final ApacheCatalog catalog;

  ApacheMetastore(Failover failover, Settings settings) {
    this.failover = failover;
    files = FileService.create(settings);
    catalog = new ApacheCatalog(failover, new CatalogStructs(files));
  }

  static SkepException readOnly() {
    return new SkepException(
        ErrorCode.NOT_SUPPORTED,
        "Skep only reads through Apache Hive's metastore, where a write could not be atomic. To write, copy the catalog with: skep metastore import thrift://HOST:9083");
  }

  @Override
  public Catalog catalog() {
    return catalog;
  }

  @Override
  public WriteJournal journal() {
    return new NoJournal();
  }

  @Override
  public Transactions transactions() {
    return Transactions.class.cast(
        Proxy.newProxyInstance(
            Transactions.class.getClassLoader(),
            new Class<?>[] {Transactions.class},
            (_, method, _) -> {
              // Skep has no transactions or compactions here to list or renew.
              if (method.getReturnType() == List.class) {
                return List.of();
              }
              throw new SkepException(
                  ErrorCode.NOT_SUPPORTED,
                  "Skep does not use transactional tables through Apache Hive's metastore. Copy the catalog with: skep metastore import thrift://HOST:9083");
            }));
  }

  @Override
  public Grants grants() {
    return new ApacheGrants(failover);
  }

  /** The transactions whose writes and compactions must not be seen, and the highest id so far. */
  public record TransactionList(long watermark, InvalidIds invalid) {}

  public TransactionList transactionList() {
    GetOpenTxnsResponse response =
        failover.call(
            protocol -> {
              TransactionCalls.Client client = new TransactionCalls.Client(protocol);
              return client.get_open_txns();
            });
    return new TransactionList(
        response.getTxn_high_water_mark(),
        InvalidIds.read(response.getOpen_txns(), response.getAbortedBits()));
  }

  public WriteIds writeIds(TableName table, TransactionList transactions) {
    GetValidWriteIdsRequest request =
        new GetValidWriteIdsRequest(List.of(table.toString()))
            .setValidTxnList(transactions.invalid().toValidList(transactions.watermark()));
    TableValidWriteIds ids =
        Fields.list(
                failover
                    .call(
                        protocol ->
                            new TransactionCalls.Client(protocol).get_valid_write_ids(request))
                    .getTblValidWriteIds())
            .getFirst();
    InvalidIds invalid = InvalidIds.read(ids.getInvalidWriteIds(), ids.getAbortedBits());
    return new WriteIds(ids.getWriteIdHighWaterMark(), invalid.open(), invalid.aborted());
  }

  @Override
  public void close() {
    failover.close();
    files.close();
  }

  /** Admits every reader at once, and no writer. */
  private static final class NoJournal implements WriteJournal {
    @Override
    public Lease share(Set<TableName> tables, Cancellation cancellation) {
      return new Lease() {
        @Override
        public List<Intent> unfinished() {
          return List.of();
        }

        @Override
        public void check() {}

        @Override
        public void close() {}
      };
    }

    @Override
    public Lease exclude(Set<TableName> tables, Cancellation cancellation) {
      throw readOnly();
    }

    @Override
    public void record(Lease lease, Intent intent) {
      throw readOnly();
    }

    @Override
    public void finish(Lease lease, String intentId, List<CatalogChange> changes) {
      throw readOnly();
    }

    @Override
    public List<Intent> unfinished() {
      return List.of();
    }
  }
}
