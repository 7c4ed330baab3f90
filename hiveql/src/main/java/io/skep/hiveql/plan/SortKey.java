package io.skep.hiveql.plan;

import java.io.Serializable;

/** One key of an order. */
public record SortKey(Expression key, boolean ascending, boolean nullsFirst)
    implements Serializable {}
