package io.skep.hiveql.optimizer;

import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expression.Exists;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.GeneratorProcessor;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Aggregate;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.PlanNode.Filter;
import io.skep.hiveql.plan.PlanNode.Join;
import io.skep.hiveql.plan.PlanNode.Limit;
import io.skep.hiveql.plan.PlanNode.Project;
import io.skep.hiveql.plan.PlanNode.SetKind;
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
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Drops the columns that nothing uses. Readers of a spool or a shared query are pruned before what
 * they read, so that it keeps just the columns that some reader wants.
 */
final class ColumnPruner {
  private final Map<Integer, BitSet> spoolColumns = new HashMap<>();
  private final Map<Integer, BitSet> sharedColumns = new HashMap<>();

  private ColumnPruner() {}

  static Plan prune(Plan plan) {
    ColumnPruner pruner = new ColumnPruner();
    List<Fragment> pruned = new ArrayList<>();
    for (Fragment fragment : plan.fragments().reversed()) {
      pruned.add(pruner.prune(fragment));
    }
    return new Plan(pruned.reversed().stream().map(pruner::narrowSpoolScans).toList());
  }

  private Fragment prune(Fragment fragment) {
    List<Symbol> columns = fragment.columns();
    BitSet wanted = spoolColumns.computeIfAbsent(fragment.id(), _ -> new BitSet());
    Sink sink = fragment.sink();
    if (sink instanceof Sink.Spool) {
      columns = select(columns, wanted);
    } else if (sink instanceof Sink.Pipe(GeneratorProcessor processor)) {
      int arguments = processor.argumentCount();
      BitSet passed = keepGenerated(processor, wanted);
      columns =
          Stream.concat(
                  columns.stream().limit(arguments),
                  select(columns.subList(arguments, columns.size()), passed).stream())
              .toList();
      sink = new Sink.Pipe(processor.passing(select(processor.passedTypes(), passed)));
    } else {
      spoolColumns.remove(fragment.id());
    }
    Set<Symbol> required = new HashSet<>(columns);
    fragment.distribution().forEach(key -> required.addAll(Expressions.symbols(key)));
    fragment.ordering().forEach(key -> required.addAll(Expressions.symbols(key.key())));

    sharedColumns.clear();
    PlanNode root = prune(fragment.root(), required);
    if (!sharedColumns.isEmpty()) {
      root = PlanNodes.rewrite(root, this::narrowSharedScan);
    }
    return new Fragment(
        fragment.id(), root, columns, fragment.distribution(), fragment.ordering(), sink);
  }

  /** Marks what a generator always spools, and returns which of its passed columns are wanted. */
  private static BitSet keepGenerated(GeneratorProcessor processor, BitSet wanted) {
    int generated = processor.generator().columns().size();
    int counter = generated + processor.passedTypes().size();
    wanted.set(0, generated);
    wanted.set(counter);
    return wanted.get(generated, counter);
  }

  private Fragment narrowSpoolScans(Fragment fragment) {
    return spoolColumns.isEmpty()
        ? fragment
        : fragment.withRoot(PlanNodes.rewrite(fragment.root(), this::narrowSpoolScan));
  }

  private PlanNode narrowSpoolScan(PlanNode node) {
    return node instanceof SpoolScan(int id, List<Symbol> outputs) && spoolColumns.containsKey(id)
        ? new SpoolScan(id, select(outputs, spoolColumns.get(id)))
        : node;
  }

  private PlanNode narrowSharedScan(PlanNode node) {
    return node instanceof SharedScan(int id, List<Symbol> outputs) && sharedColumns.containsKey(id)
        ? new SharedScan(id, select(outputs, sharedColumns.get(id)))
        : node;
  }

  /** The result has the required symbols that the node had, and may have others. */
  private PlanNode prune(PlanNode node, Set<Symbol> required) {
    return switch (node) {
      case Scan scan ->
          new Scan(
              scan.table(),
              scan.columns().stream().filter(column -> required.contains(column.symbol())).toList(),
              scan.condition());
      case SpoolScan scan -> noteWanted(spoolColumns, scan.fragmentId(), scan, required);
      case SharedScan scan -> noteWanted(sharedColumns, scan.id(), scan, required);
      case Values values -> pruneValues(values, positions(values.outputs(), required));
      case Filter _, Join _, Limit _ -> pruneBelow(node, required);
      case Project project -> pruneProject(project, required);
      case Aggregate aggregate -> pruneAggregate(aggregate, required);
      case Window window -> pruneWindow(window, required);
      case Unnest unnest -> pruneBelow(withoutUnusedPosition(unnest, required), required);
      case SetOperation operation -> pruneSetOperation(operation, required);
      case With with -> pruneWith(with, required);
    };
  }

  /** Prunes a node's subqueries, and its inputs to what it uses or must pass on. */
  private PlanNode pruneBelow(PlanNode node, Set<Symbol> passedOn) {
    PlanNode pruned = PlanNodes.mapExpressions(node, this::pruneSubqueries);
    Set<Symbol> required = new HashSet<>(passedOn);
    for (Expression expression : PlanNodes.expressions(pruned)) {
      required.addAll(Expressions.symbols(expression));
    }
    return PlanNodes.mapInputs(pruned, input -> prune(input, required));
  }

  private Expression pruneSubqueries(Expression expression) {
    if (!Expressions.hasSubquery(expression)) {
      return expression;
    }
    if (expression instanceof Exists(PlanNode query)) {
      return new Exists(prune(query, Set.of()));
    }
    return Expressions.mapOwnSubquery(
        Expressions.mapOperands(expression, this::pruneSubqueries),
        query -> pruneExactly(query, query.outputs()));
  }

  private PlanNode pruneExactly(PlanNode node, List<Symbol> outputs) {
    return PlanNodes.select(prune(node, new HashSet<>(outputs)), outputs);
  }

  private PlanNode pruneProject(Project project, Set<Symbol> required) {
    List<Assignment<Expression>> kept = keep(project.assignments(), required);
    if (kept.stream().allMatch(assignment -> assignment.symbol().equals(assignment.value()))) {
      return prune(project.input(), required);
    }
    return pruneBelow(new Project(project.input(), kept), Set.of());
  }

  private PlanNode pruneAggregate(Aggregate aggregate, Set<Symbol> required) {
    List<Assignment<AggregateCall>> calls = keep(aggregate.calls(), required);
    if (calls.isEmpty() && aggregate.keys().isEmpty() && aggregate.groupingSets() == null) {
      return PlanNodes.ONE_ROW;
    }
    return pruneBelow(
        new Aggregate(aggregate.input(), aggregate.keys(), aggregate.groupingSets(), calls),
        Set.of());
  }

  private PlanNode pruneWindow(Window window, Set<Symbol> required) {
    List<Assignment<WindowCall>> calls = keep(window.calls(), required);
    return calls.isEmpty()
        ? prune(window.input(), required)
        : pruneBelow(new Window(window.input(), calls), required);
  }

  private PlanNode pruneSetOperation(SetOperation operation, Set<Symbol> required) {
    // The other operations compare whole rows.
    boolean concatenates = operation.kind() == SetKind.UNION && operation.all();
    BitSet wanted =
        positions(operation.outputs(), concatenates ? required : Set.copyOf(operation.outputs()));
    return new SetOperation(
        operation.kind(),
        operation.all(),
        operation.inputs().stream()
            .map(input -> pruneExactly(input, select(input.outputs(), wanted)))
            .toList(),
        select(operation.outputs(), wanted));
  }

  private PlanNode pruneWith(With with, Set<Symbol> required) {
    PlanNode body = prune(with.body(), required);
    BitSet wanted = sharedColumns.get(with.id());
    return wanted == null
        ? body
        : new With(
            with.id(), pruneExactly(with.shared(), select(with.shared().outputs(), wanted)), body);
  }

  private static PlanNode pruneValues(Values values, BitSet wanted) {
    return new Values(
        select(values.outputs(), wanted),
        values.rows().stream().map(row -> select(row, wanted)).toList());
  }

  private static Unnest withoutUnusedPosition(Unnest unnest, Set<Symbol> required) {
    return unnest.position() == null || required.contains(unnest.position())
        ? unnest
        : new Unnest(unnest.input(), unnest.array(), unnest.element(), null, unnest.outer());
  }

  private static PlanNode noteWanted(
      Map<Integer, BitSet> wanted, int id, PlanNode reader, Set<Symbol> required) {
    wanted.computeIfAbsent(id, _ -> new BitSet()).or(positions(reader.outputs(), required));
    return reader;
  }

  private static BitSet positions(List<Symbol> outputs, Set<Symbol> required) {
    BitSet positions = new BitSet();
    for (int i = 0; i < outputs.size(); i++) {
      positions.set(i, required.contains(outputs.get(i)));
    }
    return positions;
  }

  private static <T> List<T> select(List<T> items, BitSet positions) {
    return positions.stream().mapToObj(items::get).toList();
  }

  private static <T extends Serializable> List<Assignment<T>> keep(
      List<Assignment<T>> assignments, Set<Symbol> required) {
    return assignments.stream()
        .filter(assignment -> required.contains(assignment.symbol()))
        .toList();
  }
}
