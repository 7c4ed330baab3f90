package io.skep.hiveql.plan;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A relational operator. Rows have no order between nodes: wherever order matters, the node that
 * needs it names its sort keys. Each symbol is defined by exactly one node.
 */
public sealed interface PlanNode extends Serializable
    permits Scan,
        PlanNode.SpoolScan,
        PlanNode.Values,
        PlanNode.Filter,
        PlanNode.Project,
        PlanNode.Join,
        PlanNode.Aggregate,
        PlanNode.Window,
        PlanNode.Unnest,
        PlanNode.SetOperation,
        PlanNode.Limit,
        PlanNode.With,
        PlanNode.SharedScan {
  List<Symbol> outputs();

  /** Defines a symbol. A projection passes an input on by assigning it to itself. */
  record Assignment<T extends Serializable>(Symbol symbol, T value) implements Serializable {}

  /** Reads all the columns of an earlier fragment's spool. */
  record SpoolScan(int fragmentId, List<Symbol> outputs) implements PlanNode {}

  /** Rows of constant expressions. A query with no FROM has one row of no columns. */
  record Values(List<Symbol> outputs, List<List<Expression>> rows) implements PlanNode {}

  record Filter(PlanNode input, Expression condition) implements PlanNode {
    @Override
    public List<Symbol> outputs() {
      return input.outputs();
    }
  }

  record Project(PlanNode input, List<Assignment<Expression>> assignments) implements PlanNode {
    @Override
    public List<Symbol> outputs() {
      return symbols(assignments);
    }
  }

  /** SEMI and ANTI give the left side's columns alone. A cross join is INNER on TRUE. */
  enum JoinKind {
    INNER,
    LEFT,
    RIGHT,
    FULL,
    SEMI,
    ANTI
  }

  /** The side of a join that a MAPJOIN hint says is small. */
  enum SmallSide {
    UNKNOWN,
    LEFT,
    RIGHT
  }

  record Join(
      JoinKind kind, PlanNode left, PlanNode right, Expression condition, SmallSide smallSide)
      implements PlanNode {
    public Join(JoinKind kind, PlanNode left, PlanNode right, Expression condition) {
      this(kind, left, right, condition, SmallSide.UNKNOWN);
    }

    public Join withInputs(PlanNode newLeft, PlanNode newRight) {
      return new Join(kind, newLeft, newRight, condition, smallSide);
    }

    public Join withCondition(Expression newCondition) {
      return new Join(kind, left, right, newCondition, smallSide);
    }

    @Override
    public List<Symbol> outputs() {
      return kind == JoinKind.SEMI || kind == JoinKind.ANTI
          ? left.outputs()
          : concat(left.outputs(), right.outputs());
    }
  }

  /**
   * Several groupings at once.
   *
   * @param sets each a list of positions in the aggregate's keys
   * @param id a BIGINT with a bit set for each key that the row's set lacks; the last key's bit is
   *     the lowest
   */
  record GroupingSets(List<List<Integer>> sets, Symbol id) implements Serializable {}

  /** Groups rows. With no keys it gives one row; with no calls it is DISTINCT. */
  record Aggregate(
      PlanNode input,
      List<Assignment<Expression>> keys,
      @Nullable GroupingSets groupingSets,
      List<Assignment<AggregateCall>> calls)
      implements PlanNode {
    @Override
    public List<Symbol> outputs() {
      List<Symbol> outputs = concat(symbols(keys), symbols(calls));
      return groupingSets == null ? outputs : concat(outputs, List.of(groupingSets.id()));
    }
  }

  record WindowCall(AggregateCall call, boolean ignoreNulls, WindowSpec window)
      implements Serializable {}

  /** Adds one column for each call to the input's. */
  record Window(PlanNode input, List<Assignment<WindowCall>> calls) implements PlanNode {
    @Override
    public List<Symbol> outputs() {
      return concat(input.outputs(), symbols(calls));
    }
  }

  /**
   * Repeats each input row for each element of an array.
   *
   * @param position an INT that counts from 0, if it is wanted
   * @param outer whether a NULL or empty array keeps its row, with NULLs
   */
  record Unnest(
      PlanNode input, Expression array, Symbol element, @Nullable Symbol position, boolean outer)
      implements PlanNode {
    @Override
    public List<Symbol> outputs() {
      return concat(
          input.outputs(), position == null ? List.of(element) : List.of(element, position));
    }
  }

  /** The operations on sets of rows. */
  enum SetKind {
    UNION,
    INTERSECT,
    EXCEPT
  }

  /** Matches the inputs' columns by position; they already have the outputs' types. */
  record SetOperation(SetKind kind, boolean all, List<PlanNode> inputs, List<Symbol> outputs)
      implements PlanNode {}

  /**
   * Keeps {@code count} rows after the first {@code offset}, in the given order if there is one.
   */
  record Limit(PlanNode input, List<SortKey> ordering, long offset, long count)
      implements PlanNode {
    @Override
    public List<Symbol> outputs() {
      return input.outputs();
    }
  }

  /** Defines a query that the body reads several times, through {@link SharedScan}. */
  record With(int id, PlanNode shared, PlanNode body) implements PlanNode {
    @Override
    public List<Symbol> outputs() {
      return body.outputs();
    }
  }

  /** Reads all the columns of an enclosing {@link With}, by position. */
  record SharedScan(int id, List<Symbol> outputs) implements PlanNode {}

  private static List<Symbol> symbols(List<? extends Assignment<?>> assignments) {
    return assignments.stream().map(Assignment::symbol).toList();
  }

  private static List<Symbol> concat(List<Symbol> first, List<Symbol> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
