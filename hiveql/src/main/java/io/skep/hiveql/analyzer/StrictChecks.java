package io.skep.hiveql.analyzer;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Setting;
import io.skep.core.settings.Settings;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Query;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The refusals of costly queries that {@code hive.mapred.mode=strict} asks for. */
final class StrictChecks {
  private StrictChecks() {}

  static void checkLimit(Query query, Environment env) {
    Query.Ordering ordering = query.ordering();
    if (!ordering.orderBy().isEmpty()
        && ordering.limit() == null
        && isOn(AnalyzerSettings.NEED_LIMIT, env.bind().settings())) {
      throw refusal(
              ErrorCode.INVALID_STATEMENT, "ORDER BY with no LIMIT", AnalyzerSettings.NEED_LIMIT)
          .at(ordering.orderBy().getFirst().key().position());
    }
  }

  static void check(Plan plan, Settings settings) {
    for (Fragment fragment : plan.fragments()) {
      if (isOn(AnalyzerSettings.NEED_PARTITION_FILTER, settings)) {
        PlanNodes.find(fragment.root(), Scan.class).forEach(StrictChecks::checkPartitionFilter);
      }
      if (isOn(AnalyzerSettings.NEED_JOIN_CONDITION, settings)) {
        checkJoins(fragment.root());
      }
    }
  }

  private static void checkPartitionFilter(Scan scan) {
    Set<Symbol> partitionColumns =
        scan.columns().stream()
            .filter(column -> column.source() instanceof Scan.PartitionColumn)
            .map(Scan.ScanColumn::symbol)
            .collect(Collectors.toSet());
    if (scan.table().isPartitioned()
        && !scan.condition().equals(Literal.FALSE)
        && Collections.disjoint(
            Expressions.symbols(withoutJoinKeys(scan.condition())), partitionColumns)) {
      throw refusal(
          ErrorCode.PARTITION_FILTER_NEEDED,
          "Reading " + scan.table().name() + " with no condition on a partition column",
          AnalyzerSettings.NEED_PARTITION_FILTER);
    }
  }

  /** What a join's keys will prune is not known until it runs, and may be nothing. */
  private static Expression withoutJoinKeys(Expression condition) {
    return condition instanceof Expression.Among
        ? Literal.TRUE
        : Expressions.mapOperands(condition, StrictChecks::withoutJoinKeys);
  }

  /** A comma join has its condition in WHERE, so any condition on both sides counts. */
  private static void checkJoins(PlanNode root) {
    List<Expression> conditions = new ArrayList<>();
    PlanNodes.find(root, PlanNode.Filter.class)
        .forEach(filter -> conditions.addAll(Expressions.conjuncts(filter.condition())));
    List<PlanNode.Join> joins = PlanNodes.find(root, PlanNode.Join.class);
    joins.forEach(join -> conditions.addAll(Expressions.conjuncts(join.condition())));
    List<Set<Symbol>> uses = conditions.stream().map(Expressions::symbols).toList();
    for (PlanNode.Join join : joins) {
      if (!isTied(join.left(), uses) || !isTied(join.right(), uses)) {
        throw refusal(
            ErrorCode.INVALID_STATEMENT,
            "A Cartesian product",
            AnalyzerSettings.NEED_JOIN_CONDITION);
      }
    }
  }

  private static boolean isTied(PlanNode side, List<Set<Symbol>> uses) {
    Set<Symbol> own = Set.copyOf(side.outputs());
    return uses.stream()
        .anyMatch(used -> !Collections.disjoint(used, own) && !own.containsAll(used));
  }

  private static boolean isOn(Setting<Boolean> check, Settings settings) {
    String mode = settings.get(AnalyzerSettings.MODE);
    return mode.isEmpty() ? settings.get(check) : mode.equalsIgnoreCase("strict");
  }

  private static SkepException refusal(ErrorCode code, String what, Setting<Boolean> check) {
    return new SkepException(
        code,
        "%s is refused in strict mode. To allow it, set %s=false and hive.mapred.mode=nonstrict"
            .formatted(what, check.key()));
  }
}
