package io.skep.hiveql.optimizer;

import static io.skep.hiveql.optimizer.Conditions.about;
import static io.skep.hiveql.optimizer.Conditions.all;
import static io.skep.hiveql.optimizer.Conditions.closure;
import static io.skep.hiveql.optimizer.Conditions.rename;

import io.skep.hiveql.plan.ConstantFolder;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Aggregate;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.PlanNode.Filter;
import io.skep.hiveql.plan.PlanNode.Join;
import io.skep.hiveql.plan.PlanNode.Limit;
import io.skep.hiveql.plan.PlanNode.Project;
import io.skep.hiveql.plan.PlanNode.SetOperation;
import io.skep.hiveql.plan.PlanNode.SharedScan;
import io.skep.hiveql.plan.PlanNode.SpoolScan;
import io.skep.hiveql.plan.PlanNode.Unnest;
import io.skep.hiveql.plan.PlanNode.Values;
import io.skep.hiveql.plan.PlanNode.Window;
import io.skep.hiveql.plan.PlanNode.WindowCall;
import io.skep.hiveql.plan.PlanNode.With;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives each scan the condition that the rest of the plan puts on its rows. A condition is passed
 * down to a node only if leaving out any of the node's rows that fail it changes no result.
 */
final class ScanConditions {
  /** Substituting through many projections can double a condition at each. */
  private static final int MAX_SUBSTITUTED_PARTS = 32;

  /** So can combining the demands on each of a chain of shared queries. */
  private static final int MAX_COMBINED_PARTS = 10_000;

  /** What one reader of a spool or shared query requires, under its own symbols. */
  private record Demand(List<Symbol> symbols, List<Expression> conditions) {}

  private final Map<Integer, List<Demand>> spoolDemands = new HashMap<>();
  private final Map<Integer, List<Demand>> sharedDemands = new HashMap<>();
  private final KnownConditions known = new KnownConditions();
  private final ConstantFolding folding;

  private ScanConditions(ConstantFolder folder) {
    this.folding = new ConstantFolding(folder);
  }

  static Plan derive(Plan plan, ConstantFolder folder) {
    ScanConditions conditions = new ScanConditions(folder);
    List<Fragment> fragments = new ArrayList<>();
    for (Fragment fragment : plan.fragments().reversed()) {
      List<Expression> required =
          fragment.sink() instanceof Sink.Spool
              ? takeDemands(conditions.spoolDemands, fragment.id(), fragment.columns())
              : List.of();
      fragments.add(fragment.withRoot(conditions.push(fragment.root(), required)));
    }
    return new Plan(fragments.reversed());
  }

  private PlanNode push(PlanNode node, List<Expression> required) {
    PlanNode pushed =
        switch (node) {
          case Scan scan -> restrict(scan, required);
          case SpoolScan scan -> demand(spoolDemands, scan.fragmentId(), scan, required);
          case SharedScan scan -> demand(sharedDemands, scan.id(), scan, required);
          case Values _ -> node;
          case Filter filter ->
              pushToInput(node, all(required, Expressions.conjuncts(filter.condition())));
          case Project project -> pushToInput(node, through(project.assignments(), required));
          case Join join -> pushIntoJoin(join, required);
          case Aggregate aggregate -> pushToInput(node, belowAggregate(aggregate, required));
          case Window window -> pushToInput(node, belowWindow(window, required));
          case Unnest unnest -> pushToInput(node, about(required, unnest.input().outputs()));
          case Limit _ -> pushToInput(node, List.of());
          case SetOperation operation ->
              PlanNodes.mapInputs(
                  node,
                  input -> push(input, rename(required, operation.outputs(), input.outputs())));
          case With with -> pushIntoWith(with, required);
        };
    return PlanNodes.mapSubqueries(pushed, query -> push(query, List.of()));
  }

  private Scan restrict(Scan scan, List<Expression> required) {
    Expression condition = Expressions.and(about(closure(required), scan.outputs()));
    return new Scan(
        scan.table(), scan.columns(), folding.fold(JoinKeys.onlyForPartitions(condition, scan)));
  }

  private PlanNode pushToInput(PlanNode node, List<Expression> required) {
    return PlanNodes.mapInputs(node, input -> push(input, required));
  }

  private PlanNode pushIntoWith(With with, List<Expression> required) {
    PlanNode body = push(with.body(), required);
    List<Expression> demanded = takeDemands(sharedDemands, with.id(), with.shared().outputs());
    return new With(with.id(), push(with.shared(), demanded), body);
  }

  private PlanNode pushIntoJoin(Join join, List<Expression> required) {
    PlanNode left = join.left();
    PlanNode right = join.right();
    List<Expression> ofLeft =
        switch (join.kind()) {
          case INNER, SEMI -> matching(join, required, left, right);
          case LEFT, ANTI -> required;
          case RIGHT -> ofOptionalSide(join, left, right, required);
          case FULL -> List.of();
        };
    List<Expression> ofRight =
        switch (join.kind()) {
          case INNER, SEMI, ANTI -> matching(join, required, right, left);
          case LEFT -> ofOptionalSide(join, right, left, required);
          case RIGHT -> required;
          case FULL -> List.of();
        };
    return join.withInputs(
        push(left, about(ofLeft, left.outputs())), push(right, about(ofRight, right.outputs())));
  }

  /** What holds of a side's rows that have a match, given what is known of the other side. */
  private List<Expression> matching(
      Join join, List<Expression> required, PlanNode side, PlanNode otherSide) {
    List<Expression> ofPairs =
        closure(all(required, Expressions.conjuncts(join.condition()), known.of(otherSide)));
    return all(ofPairs, JoinKeys.of(side, otherSide, ofPairs));
  }

  /** Leaving a row out of an outer join's optional side may put NULLs in its place. */
  private List<Expression> ofOptionalSide(
      Join join, PlanNode optional, PlanNode preserved, List<Expression> required) {
    return all(
        matching(join, about(required, preserved.outputs()), optional, preserved),
        about(required, optional.outputs()).stream().filter(Conditions::rejectsNulls).toList());
  }

  private static List<Expression> belowAggregate(Aggregate aggregate, List<Expression> required) {
    return aggregate.groupingSets() == null && !aggregate.keys().isEmpty()
        ? through(aggregate.keys(), required)
        : List.of();
  }

  private static List<Expression> belowWindow(Window window, List<Expression> required) {
    Set<Symbol> partitioning = new HashSet<>(window.input().outputs());
    for (Assignment<WindowCall> call : window.calls()) {
      partitioning.retainAll(call.value().window().partitionBy());
    }
    return about(required, partitioning);
  }

  private static List<Expression> through(
      List<Assignment<Expression>> assignments, List<Expression> required) {
    if (required.isEmpty()) {
      return required;
    }
    Map<Symbol, Expression> values = new HashMap<>();
    for (Assignment<Expression> assignment : assignments) {
      values.put(assignment.symbol(), assignment.value());
    }
    List<Expression> restated = new ArrayList<>();
    for (Expression condition : about(required, values.keySet())) {
      Expression below = Conditions.substitute(condition, values);
      int parts = parts(below);
      if (parts <= MAX_SUBSTITUTED_PARTS || parts < parts(condition) * 3 / 2) {
        restated.add(below);
      }
    }
    return restated;
  }

  private static int parts(Expression expression) {
    return 1 + Expressions.operands(expression).stream().mapToInt(ScanConditions::parts).sum();
  }

  private static PlanNode demand(
      Map<Integer, List<Demand>> demands, int id, PlanNode reader, List<Expression> required) {
    demands
        .computeIfAbsent(id, _ -> new ArrayList<>())
        .add(new Demand(reader.outputs(), closure(required)));
    return reader;
  }

  /** The rows that any reader wants. */
  private static List<Expression> takeDemands(
      Map<Integer, List<Demand>> demands, int id, List<Symbol> outputs) {
    List<Demand> readers = demands.remove(id);
    if (readers == null) {
      return List.of();
    }
    List<Expression> alternatives =
        readers.stream()
            .map(reader -> Expressions.and(rename(reader.conditions(), reader.symbols(), outputs)))
            .distinct()
            .toList();
    Expression wanted = Expressions.or(alternatives);
    return alternatives.size() > 1 && parts(wanted) > MAX_COMBINED_PARTS
        ? List.of()
        : Expressions.conjuncts(wanted);
  }
}
