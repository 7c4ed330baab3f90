package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;

/** ANALYZE TABLE … COMPUTE STATISTICS. FOR COLUMNS with no names means all of them. */
public record Analyze(
    SourcePosition position,
    QualifiedName table,
    PartitionSpec partition,
    boolean noScan,
    boolean forColumns,
    List<Identifier> columns)
    implements Statement {}
