package io.skep.hiveql.analyzer;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.PlanNode.SharedScan;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The fragments of a statement, and the CTEs that any of them may read. */
final class Fragments {
  private final Planning planning;
  private final List<Fragment> fragments = new ArrayList<>();
  private final List<PlanNode> shared = new ArrayList<>();

  Fragments(Planning planning) {
    this.planning = planning;
  }

  /** Keeps a query for shared scans to read, and returns its id. */
  int share(PlanNode query) {
    shared.add(query);
    return shared.size() - 1;
  }

  /** Ends a fragment, whose sink gets these values in the rows' stated order. Returns its id. */
  int add(Rows rows, List<? extends Expression> values, Sink sink) {
    Projection projection = new Projection(planning);
    List<Symbol> columns = new ArrayList<>();
    Set<Symbol> passed = new HashSet<>();
    for (Expression value : values) {
      if (value instanceof Symbol symbol && passed.add(symbol)) {
        projection.keep(List.of(symbol));
        columns.add(symbol);
      } else {
        columns.add(projection.addAnew("expr", value));
      }
    }
    UnaryOperator<Expression> carry =
        key -> {
          if (key instanceof Symbol symbol) {
            projection.keep(List.of(symbol));
          }
          return projection.add(key);
        };
    List<Expression> distribution =
        sink instanceof Sink.Results
            ? List.of()
            : Expressions.map(rows.order().distribution(), carry);
    List<SortKey> ordering = Expressions.mapKeys(rows.order().stated(), carry);
    PlanNode root = withShared(projection.over(rows.node()));
    if (sink instanceof Sink.Pipe && !PlanNodes.outerSymbols(root).isEmpty()) {
      throw new SkepException(
          ErrorCode.NOT_SUPPORTED,
          "A script or Java table function cannot use the columns of an enclosing query");
    }
    fragments.add(new Fragment(fragments.size(), root, columns, distribution, ordering, sink));
    return fragments.size() - 1;
  }

  /** Runs the rows once, so that any number of later fragments can read them. */
  Rows spool(Rows rows) {
    List<Symbol> outputs = rows.node().outputs();
    int id = add(rows.with(RowOrder.NONE), outputs, new Sink.Spool());
    return rows.with(new PlanNode.SpoolScan(id, outputs));
  }

  Plan plan() {
    return new Plan(fragments);
  }

  /** Inlines the CTEs that a fragment reads once, and defines the others around it. */
  private PlanNode withShared(PlanNode root) {
    if (shared.isEmpty()) {
      return root;
    }
    int[] readers = new int[shared.size()];
    countReaders(root, readers);
    // A CTE gets its id once it is planned, so it reads only CTEs with lower ids.
    for (int id = shared.size() - 1; id >= 0; id--) {
      if (readers[id] > 0) {
        countReaders(shared.get(id), readers);
      }
    }
    PlanNode whole = inline(root, readers);
    for (int id = shared.size() - 1; id >= 0; id--) {
      if (readers[id] > 1) {
        whole = new PlanNode.With(id, inline(shared.get(id), readers), whole);
      }
    }
    return whole;
  }

  private static void countReaders(PlanNode query, int[] readers) {
    PlanNodes.find(query, SharedScan.class).forEach(scan -> readers[scan.id()]++);
  }

  private PlanNode inline(PlanNode query, int[] readers) {
    return PlanNodes.rewrite(
        query,
        node ->
            node instanceof SharedScan(int id, List<Symbol> outputs) && readers[id] == 1
                ? renamed(inline(shared.get(id), readers), outputs)
                : node);
  }

  private static PlanNode renamed(PlanNode query, List<Symbol> symbols) {
    List<Symbol> outputs = query.outputs();
    return new PlanNode.Project(
        query,
        IntStream.range(0, symbols.size())
            .mapToObj(i -> new Assignment<Expression>(symbols.get(i), outputs.get(i)))
            .toList());
  }
}
