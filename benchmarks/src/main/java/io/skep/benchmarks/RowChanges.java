package io.skep.benchmarks;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Changes to TPC-H's orders as a transactional table, which of the peers only Hive makes. */
final class RowChanges {
  private static final int SMALL_UPDATES = 100;
  private static final String SCAN =
      "select o_orderpriority, count(*), sum(o_totalprice) from acid.%s group by o_orderpriority order by o_orderpriority";

  private final Connection connection;
  private int round;

  private RowChanges(Connection connection) {
    this.connection = connection;
  }

  static List<Task> tasks(Contender contender, Tables tables) throws IOException, SQLException {
    if (contender.product() != Product.SKEP && contender.product() != Product.HIVE) {
      return List.of();
    }
    RowChanges changes = new RowChanges(tables.use("parquet", contender.connect()));
    changes.run(
        "set hive.support.concurrency=true",
        "set hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager",
        "create schema if not exists acid");
    changes.copyOrders("changed");
    List<Task> tasks = new ArrayList<>(List.of(changes.update(), changes.merge()));
    if (contender.product() == Product.SKEP) {
      tasks.addAll(changes.scans());
    }
    return tasks;
  }

  private Task update() {
    return change(
        "UPDATE of one row",
        () -> "update acid.changed set o_totalprice = o_totalprice + 1 where o_orderkey = 100001");
  }

  /** The source has a row for each hundredth order. One in five of them is new. */
  private Task merge() {
    return change(
        "MERGE of 1% into orders",
        () ->
            """
            merge into acid.changed t
            using (select if(o_orderkey %% 5 = 0, -o_orderkey, o_orderkey) as k, o.* from orders o where o_orderkey %% 101 = %d) s
            on t.o_orderkey = s.k
            when matched then update set o_totalprice = t.o_totalprice + 1, o_comment = 'merged'
            when not matched then insert values (s.k, s.o_custkey, s.o_orderstatus, s.o_totalprice,
              s.o_orderdate, s.o_orderpriority, s.o_clerk, s.o_shippriority, s.o_comment)"""
                .formatted(round++));
  }

  private Task change(String name, Supplier<String> statement) {
    return new Task(
        name,
        "",
        "all",
        () ->
            new Task.Result(
                Task.timed(() -> Answer.of(connection, statement.get())).time(),
                Answer.of(connection, SCAN.formatted("changed"))));
  }

  /**
   * Each update leaves a delta and a delete delta, and deletes a row in another part of the table.
   */
  private List<Task> scans() throws SQLException {
    for (String table : List.of("compacted", "scattered")) {
      copyOrders(table);
      for (int i = 0; i < SMALL_UPDATES; i++) {
        run(
            "update acid.%s set o_totalprice = 0 where o_orderkey = %d"
                .formatted(table, 1 + 59_968 * i));
      }
    }
    run("alter table acid.compacted compact 'major' and wait");
    return List.of(scan("compacted", ""), scan("scattered", ", not compacted"));
  }

  private Task scan(String table, String variant) {
    return new Task(
        "Scan after " + SMALL_UPDATES + " updates",
        variant,
        "all",
        () -> Task.timed(() -> Answer.of(connection, SCAN.formatted(table))));
  }

  private void copyOrders(String table) throws SQLException {
    run(
        "drop table if exists acid." + table + " purge",
        "create table acid."
            + table
            + " stored as orc tblproperties ('transactional'='true', 'no_auto_compaction'='true') as select * from orders limit 0",
        "insert into acid." + table + " select * from orders");
  }

  private void run(String... statements) throws SQLException {
    for (String statement : statements) {
      Answer.of(connection, statement);
    }
  }
}
