package io.skep.metastore.transfer;

import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.WriteIds;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.metastore.remote.ApacheMetastore;
import io.skep.metastore.txn.SqlTransactions;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Brings over what is committed in a transactional table, and what must never be seen. */
final class WriteIdImport {
  /** Hive's compactor names its output after its transaction, and counts on that being checked. */
  private static final Pattern COMPACTED =
      Pattern.compile("(?:base|delta|delete_delta)_[\\d_]+_v(\\d{1,18})");

  private final Metastore source;
  private final SqlTransactions target;
  private final FileService files;
  private Set<Long> invalidTransactions = Set.of();

  WriteIdImport(Metastore source, SqlTransactions target, FileService files) {
    this.source = source;
    this.target = target;
    this.files = files;
  }

  void copy(Table table) {
    if (!table.isTransactional()) {
      return;
    }
    WriteIds state;
    if (source instanceof ApacheMetastore hive) {
      ApacheMetastore.TransactionList transactions = hive.transactionList();
      invalidTransactions = Set.copyOf(transactions.invalid().sorted());
      target.skipPast(transactions.watermark());
      state = hive.writeIds(table.name(), transactions);
    } else {
      state = source.transactions().committed(table.name());
    }
    // Skep's cleaner would delete the files of a write that is about to commit there.
    if (!state.open().isEmpty()) {
      throw refusal(
          "it is being written (write ids "
              + state.open()
              + "). Let that end, or abort it, and import again");
    }
    target.adopt(table.name(), state);
    checkCompactions(table, table.storage());
  }

  /** Refuses a directory of the table just copied that holds an unfinished compaction's output. */
  void checkCompactions(Table table, Storage storage) {
    if (invalidTransactions.isEmpty() || !table.isTransactional()) {
      return;
    }
    Location directory = new Location(storage.location());
    for (FileEntry entry : FileErrors.call("list", directory, () -> files.list(directory))) {
      Matcher name = COMPACTED.matcher(entry.location().name());
      if (name.matches() && invalidTransactions.contains(Long.valueOf(name.group(1)))) {
        throw refusal(
            entry.location()
                + " is from a compaction that has not committed. Let Hive finish or clean it, and import again");
      }
    }
  }

  private static SkepException refusal(String message) {
    return new SkepException(ErrorCode.INVALID_OPERATION, message);
  }
}
