package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;

/** What gives a query its rows. */
public sealed interface QueryBody extends Node
    permits Query, Select, QueryBody.SetOperation, QueryBody.Values {
  /** A whole chain of one operator, applied from left to right. MINUS is EXCEPT. */
  record SetOperation(
      SourcePosition position, SetOperator operator, boolean all, List<QueryBody> operands)
      implements QueryBody {}

  /** As in Hive, all three bind equally tightly. */
  enum SetOperator {
    UNION,
    INTERSECT,
    EXCEPT
  }

  /**
   * VALUES. In an INSERT, a cell may be the unquoted name {@code default}.
   *
   * @param names the aliases that the first row gives, if it does
   */
  record Values(SourcePosition position, List<List<Expr>> rows, List<Identifier> names)
      implements QueryBody {}
}
