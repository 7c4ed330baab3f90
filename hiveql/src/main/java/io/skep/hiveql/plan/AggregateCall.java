package io.skep.hiveql.plan;

import java.io.Serializable;
import java.util.List;

/**
 * One use of an aggregate or window function.
 *
 * @param filter only rows for which this is true count; {@link Literal#TRUE} for all
 * @param ordering the order in which the function must see its rows; empty for any
 */
public record AggregateCall(
    AggregateFunction function,
    List<Expression> arguments,
    boolean distinct,
    Expression filter,
    List<SortKey> ordering)
    implements Serializable {}
