package io.skep.core.catalog;

import io.skep.core.type.Type;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one column's values in a table or a partition. It may be stale, so it is never
 * used for an answer. A figure that does not apply to the type is null.
 *
 * @param min the least value as Hive prints it, for numbers, dates and timestamps; so too the max
 */
public record ColumnStatistics(
    String column,
    Type type,
    @Nullable String min,
    @Nullable String max,
    long nulls,
    @Nullable Long distinct,
    @Nullable Double averageLength,
    @Nullable Long maxLength,
    @Nullable Long trues,
    @Nullable Long falses)
    implements Serializable {}
