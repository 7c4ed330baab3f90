package io.skep.engine.duckdb;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.engine.FragmentProfile;
import io.skep.engine.duckdb.sql.NarrowDecimals;
import io.skep.engine.run.FragmentSink;
import io.skep.engine.run.PlanRun;
import io.skep.engine.sql.PlanWriter;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.Sink;
import java.util.List;
import java.util.Map;

/**
 * Runs one fragment as one query, and chooses how its rows get to the sink. The fragment's
 * distribution needs no work here: a pipe has one stream, and a write's streams share their files.
 */
record FragmentQuery(Fragment fragment, FragmentSink sink, PlanRun run, EngineQuery query) {
  /** Below this much input, a fragment keeps the order of its files and writes one stream. */
  private static final long BYTES_FOR_A_STREAM = 16 << 20;

  private static final long MAX_COLLECTED_ROWS = 10_000;

  /**
   * Runs the quick way, and then the plain way if a short cut fails before any row is out. Skep's
   * own reader takes some files that DuckDB's refuses, and otherwise names the one that is damaged.
   */
  List<FragmentProfile.ScanProfile> execute() {
    PlanNode root = fragment.root();
    FragmentTables tables = new FragmentTables(run, root, true);
    // A collected result reaches the sink only once the whole query has succeeded.
    NarrowDecimals bet = new NarrowDecimals(hasFewRows(root) || groupsAll(root));
    try {
      execute(tables, bet);
    } catch (SkepException e) {
      boolean lostBet = e.code() == ErrorCode.NUMERIC_OVERFLOW && bet.isUsed();
      boolean unreadable = tables.readsNatively() && Failures.mayBeAboutAFile(e);
      if (sink.rows() > 0 || !(lostBet || unreadable)) {
        throw e;
      }
      tables = new FragmentTables(run, root, !unreadable);
      execute(tables, new NarrowDecimals(false));
    }
    return tables.profiles();
  }

  private void execute(FragmentTables tables, NarrowDecimals decimals) {
    PlanWriter writer = query.writer(tables, decimals);
    PlanNode root = tables.root();
    if (isWorthAllThreads(tables)) {
      query.collect(writer.forEach(delivery(), root), List.of(), _ -> {});
      return;
    }
    String sql = writer.select(fragment.columns(), root, fragment.ordering());
    List<Type> types = fragment.types();
    if (hasFewRows(root)) {
      query.collect(sql, types, sink);
    } else {
      query.stream(sql, types, sink);
    }
  }

  /**
   * DuckDB hands over a result on one thread, and to keep its order it also scans a Java source on
   * one. Where neither is needed, the sink is instead called as a function, from every thread.
   */
  private boolean isWorthAllThreads(FragmentTables tables) {
    long bytes = fragment.sink() instanceof Sink.Write ? tables.bytes() : tables.bytesThroughJava();
    return bytes > BYTES_FOR_A_STREAM
        && fragment.ordering().isEmpty()
        && !(fragment.sink() instanceof Sink.Pipe)
        && !hasFewRows(fragment.root());
  }

  private Expression.Call delivery() {
    ScalarFunction.KernelFactory kernel = () -> (rows, _) -> sink.accept(rows);
    return new Expression.Call(
        new ScalarFunction(
            "$deliver", fragment.types(), Primitive.BOOLEAN, false, Map.of(), kernel),
        List.copyOf(fragment.columns()));
  }

  /** Whether no row comes out before every aggregate has had all its input. */
  private static boolean groupsAll(PlanNode node) {
    return switch (node) {
      case PlanNode.Aggregate _ -> true;
      case PlanNode.Project _, PlanNode.Filter _, PlanNode.Limit _, PlanNode.Join _ ->
          PlanNodes.subqueries(node).isEmpty()
              && PlanNodes.inputs(node).stream().allMatch(FragmentQuery::groupsAll);
      case PlanNode.With with -> groupsAll(with.body());
      default -> false;
    };
  }

  private static boolean hasFewRows(PlanNode node) {
    return switch (node) {
      case PlanNode.Values _ -> true;
      case PlanNode.Limit limit -> limit.count() <= MAX_COLLECTED_ROWS;
      case PlanNode.Aggregate aggregate -> aggregate.keys().isEmpty();
      case PlanNode.Project project -> hasFewRows(project.input());
      case PlanNode.Filter filter -> hasFewRows(filter.input());
      case PlanNode.With with -> hasFewRows(with.body());
      default -> false;
    };
  }
}
