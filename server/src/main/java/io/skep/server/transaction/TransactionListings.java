package io.skep.server.transaction;

import io.skep.core.catalog.Compaction;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.Transactions;
import io.skep.core.catalog.Transactions.Summary;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SHOW TRANSACTIONS, LOCKS and COMPACTIONS, with Hive's columns. */
final class TransactionListings {
  private static final String NONE = " --- ";

  private TransactionListings() {}

  static Command transactions(Transactions store) {
    return Commands.rows(
        Commands.columns("txnid, state, startedtime, lastheartbeattime, user, host"),
        _ ->
            store.list().stream()
                .map(
                    each ->
                        List.of(
                            Long.toString(each.id()),
                            each.aborted() ? "ABORTED" : "OPEN",
                            millis(each.started()),
                            millis(each.renewed()),
                            each.user(),
                            each.host()))
                .toList());
  }

  /** Transactions take no locks that make others wait, so each table that one uses is listed. */
  static Command locks(Transactions store, Predicate<TableName> tables) {
    return Commands.rows(
        Commands.columns(
            """
          lockid, database, table, partition, lock_state, blocked_by, lock_type, transaction_id,
          last_heartbeat, acquired_at, user, hostname, agent_info
          """),
        _ ->
            store.list().stream()
                .filter(each -> !each.aborted())
                .flatMap(each -> locks(each, tables).stream())
                .toList());
  }

  static Command compactions(Transactions store, Predicate<Compaction> wanted) {
    return Commands.rows(
        Commands.columns(
            """
          compactionid, dbname, tabname, partname, type, state, workerhost, workerid, enqueuetime,
          starttime, duration, hadoopjobid, errormessage, initiatorhost, initiatorid, poolname,
          txnid, nexttxnid, committime, hightestwriteid
          """),
        _ -> store.compactions().stream().filter(wanted).map(TransactionListings::row).toList());
  }

  static String type(Compaction compaction) {
    return compaction.major() ? "MAJOR" : "MINOR";
  }

  static String state(Compaction compaction) {
    return compaction.state().name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private static List<List<String>> locks(Summary transaction, Predicate<TableName> wanted) {
    List<List<String>> rows = new ArrayList<>();
    Stream.concat(transaction.read().stream(), transaction.written().stream())
        .distinct()
        .filter(wanted)
        .sorted(Comparator.comparing(TableName::toString))
        .forEach(
            table ->
                rows.add(
                    List.of(
                        transaction.id() + "." + (rows.size() + 1),
                        table.database(),
                        table.table(),
                        "NULL",
                        "ACQUIRED",
                        "",
                        transaction.written().contains(table) ? "SHARED_WRITE" : "SHARED_READ",
                        Long.toString(transaction.id()),
                        millis(transaction.renewed()),
                        millis(transaction.started()),
                        transaction.user(),
                        transaction.host(),
                        "")));
    return rows;
  }

  private static List<String> row(Compaction compaction) {
    Instant started = compaction.started();
    Instant ended = compaction.ended();
    return List.of(
        Long.toString(compaction.id()),
        compaction.table().database(),
        compaction.table().table(),
        orNone(compaction.partition()),
        type(compaction),
        state(compaction),
        orNone(compaction.worker()),
        NONE,
        millis(compaction.requested()),
        millis(started),
        started == null || ended == null
            ? NONE
            : Long.toString(Duration.between(started, ended).toMillis()),
        NONE,
        orNone(compaction.message()),
        NONE,
        compaction.automatic() ? NONE : "manual",
        "default",
        NONE,
        NONE,
        millis(ended),
        NONE);
  }

  private static String millis(@Nullable Instant time) {
    return time == null ? NONE : Long.toString(time.toEpochMilli());
  }

  private static String orNone(String text) {
    return text.isEmpty() ? NONE : text;
  }
}
