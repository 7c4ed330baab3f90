package io.skep.server.write;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.TableName;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.BatchSink;
import io.skep.engine.write.FileOutput;
import io.skep.hiveql.analyzer.Analysis;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.Sink.Write.Kind;
import io.skep.server.command.StatementContext;
import io.skep.server.query.PlannedCommand;
import io.skep.server.transaction.SessionTransaction;
import io.skep.server.transaction.Transaction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Runs a plan whose fragments write, and publishes their files: INSERT, CREATE TABLE AS SELECT,
 * UPDATE, DELETE and MERGE.
 *
 * @param targets the catalog in which the written tables are looked up, or created
 * @param unlessPresent the positions of the branches that are skipped if their partition exists
 */
record InsertCommand(
    Analysis analysis, StatementContext context, Catalog targets, Set<Integer> unlessPresent)
    implements PlannedCommand {
  InsertCommand(Analysis analysis, StatementContext context, Set<Integer> unlessPresent) {
    this(analysis, context, context.catalog(), unlessPresent);
  }

  @Override
  public List<Column> columns() {
    return List.of();
  }

  @Override
  public long run(TaskContext task, BatchSink results) {
    Map<Integer, Sink.Write> sinks = sinks();
    if (sinks.isEmpty()) {
      return 0;
    }
    SessionTransaction transaction = context.transaction();
    Set<TableName> transactional = new HashSet<>();
    boolean contended = false;
    for (Sink.Write sink : sinks.values()) {
      if (Branch.isTransactional(sink)) {
        transactional.add(sink.table().name());
        contended |= sink.kind() != Kind.APPEND && !sink.table().isPartitioned();
      } else if (sink.kind() != Kind.CREATE_TABLE) {
        transaction.permitPlainWrite(
            sink.kind() == Kind.OVERWRITE_DIRECTORY
                ? "A directory"
                : "Table " + sink.table().name(),
            task);
      }
    }
    RewriteGuard rewrites = new RewriteGuard(analysis, sinks.values(), context, task);
    try (StagingAreas staging = new StagingAreas(context.warehouse())) {
      Function<Transaction, List<Branch.Outcome>> attempt =
          within -> execute(sinks, staging, within, task);
      List<Branch.Outcome> outcomes =
          transactional.isEmpty()
              ? transaction.read(attempt)
              : transaction.write(transactional, contended, task, attempt);
      PlainPublisher publisher = new PlainPublisher(context, targets);
      outcomes.stream()
          .filter(outcome -> !Branch.isTransactional(outcome.sink()))
          .forEach(outcome -> publisher.add(outcome.sink().kind(), outcome.delivery()));
      publisher.publish(task, List.of(), rewrites::check);
      return outcomes.stream().mapToLong(Branch.Outcome::rows).sum();
    }
  }

  /** The writes that are to be made, by the id of their fragment. */
  private Map<Integer, Sink.Write> sinks() {
    Map<Integer, Sink.Write> sinks = new LinkedHashMap<>();
    int position = 0;
    for (Fragment fragment : analysis.plan().fragments()) {
      if (fragment.sink() instanceof Sink.Write sink
          && !(unlessPresent.contains(position++) && isPresent(sink))) {
        sinks.put(fragment.id(), sink);
      }
    }
    return sinks;
  }

  private boolean isPresent(Sink.Write sink) {
    return !context
        .catalog()
        .partitionsByValues(sink.table().name(), List.of(sink.staticValues()))
        .isEmpty();
  }

  private List<Branch.Outcome> execute(
      Map<Integer, Sink.Write> sinks,
      StagingAreas staging,
      Transaction transaction,
      TaskContext task) {
    List<Fragment> fragments =
        analysis.plan().fragments().stream()
            .filter(
                fragment ->
                    !(fragment.sink() instanceof Sink.Write) || sinks.containsKey(fragment.id()))
            .toList();
    List<Branch> branches = new ArrayList<>();
    try {
      Map<Integer, FileOutput> outputs = new HashMap<>();
      sinks.forEach(
          (id, sink) -> {
            branches.add(new Branch(sink, context, staging, transaction, task));
            outputs.put(id, branches.getLast().output());
          });
      context
          .runner()
          .run(analysis.withPlan(new Plan(fragments)), task, _ -> {}, outputs, transaction);
      branches.forEach(Branch::finish);
      return branches.stream().map(Branch::publish).toList();
    } finally {
      branches.forEach(Branch::close);
    }
  }
}
