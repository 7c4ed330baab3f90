package io.skep.server.query;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.BatchSink;
import io.skep.engine.Execution;
import io.skep.engine.FragmentProfile;
import io.skep.engine.scan.ScanFile;
import io.skep.engine.scan.ScanFiles;
import io.skep.engine.scan.ScanLister;
import io.skep.engine.write.FileOutput;
import io.skep.hiveql.analyzer.Analysis;
import io.skep.hiveql.explain.PlanDescriber;
import io.skep.hiveql.explain.Step;
import io.skep.hiveql.plan.Plan;
import io.skep.server.Services;
import io.skep.server.session.Session;
import io.skep.server.transaction.SessionTransaction;
import io.skep.server.transaction.Transaction;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Runs plans while no write can be published to the tables that they read.
 *
 * @param catalog the session's view of the catalog
 */
public record PlanRunner(Services services, Session session, Catalog catalog) {
  /**
   * Runs a plan to its end. The lease is given up before this returns, so that the caller can
   * publish what was written.
   *
   * @param outputs the staging area of each writing fragment, by its id
   */
  public List<FragmentProfile> run(
      Analysis analysis, TaskContext task, BatchSink results, Map<Integer, FileOutput> outputs) {
    return SessionTransaction.of(session, services)
        .read(transaction -> run(analysis, task, results, outputs, transaction));
  }

  /** Runs a plan that sees what this transaction sees. */
  public List<FragmentProfile> run(
      Analysis analysis,
      TaskContext task,
      BatchSink results,
      Map<Integer, FileOutput> outputs,
      Transaction transaction) {
    Plan plan = analysis.plan();
    task.monitor().showPlan(() -> text(plan, PlanDescriber.Facts.NONE, task));

    List<FragmentProfile> profiles =
        leased(
            analysis,
            task,
            () ->
                services
                    .engine()
                    .execute(plan, execution(analysis, task, results, outputs, transaction)));
    transaction.check();
    task.monitor().showProfile(() -> text(plan, new MeasuredFacts(profiles, catalog), task));
    return profiles;
  }

  /** Prunes the partitions of each scan and lists their files, without reading any. */
  List<ScanFiles> list(Analysis analysis, TaskContext task) {
    return SessionTransaction.of(session, services)
        .read(
            transaction ->
                leased(
                    analysis,
                    task,
                    () ->
                        list(
                            analysis.plan(),
                            execution(analysis, task, _ -> {}, Map.of(), transaction))));
  }

  /**
   * The files that the plan's scans of one plain table would read now. The caller holds a lease.
   */
  public List<ScanFile> filesOf(TableName table, Analysis analysis, TaskContext task) {
    Execution execution =
        SessionTransaction.of(session, services)
            .read(transaction -> execution(analysis, task, _ -> {}, Map.of(), transaction));
    ScanLister lister = ScanLister.ignoringJoins(execution, services.engine());
    return analysis.plan().scans().stream()
        .filter(scan -> scan.table().name().equals(table))
        .flatMap(scan -> lister.list(scan).files().stream())
        .toList();
  }

  private List<ScanFiles> list(Plan plan, Execution execution) {
    return plan.scans().stream().map(ScanLister.of(execution, services.engine())::list).toList();
  }

  private Execution execution(
      Analysis analysis,
      TaskContext task,
      BatchSink results,
      Map<Integer, FileOutput> outputs,
      Transaction transaction) {
    List<Table> inputs = analysis.inputs().stream().map(Analysis.Input::table).toList();
    return new Execution(
        task, catalog, services.files(), results, outputs, transaction.snapshots(inputs));
  }

  private <T> T leased(Analysis analysis, TaskContext task, Supplier<T> reading) {
    Set<TableName> tables = analysis.tables();
    if (tables.isEmpty()) {
      return reading.get();
    }
    try (WriteJournal.Lease lease = services.warehouse().read(tables, task.cancellation())) {
      analysis.inputs().stream()
          .map(Analysis.Input::table)
          .distinct()
          .forEach(this::checkUnchanged);
      T result = reading.get();
      lease.check();
      return result;
    }
  }

  /** A table that was moved since the statement was compiled would otherwise read as empty. */
  private void checkUnchanged(Table planned) {
    Table current = catalog.table(planned.name(), "'" + planned.name().table() + "'");
    if (!current.storage().equals(planned.storage())
        || current.isTransactional() != planned.isTransactional()
        || !current.partitionColumns().equals(planned.partitionColumns())) {
      throw new SkepException(
          ErrorCode.CONCURRENT_CHANGE,
          planned.name() + " was altered after the statement was compiled. Run it again");
    }
  }

  private static String text(Plan plan, PlanDescriber.Facts facts, TaskContext task) {
    return String.join("\n", Step.lines(PlanDescriber.describe(plan, facts, task.settings())));
  }
}
