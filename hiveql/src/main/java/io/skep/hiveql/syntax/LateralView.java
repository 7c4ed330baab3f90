package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code LATERAL VIEW [OUTER] generator(…) alias [AS columns]}. */
public record LateralView(
    SourcePosition position,
    boolean outer,
    Expr.Call generator,
    @Nullable Identifier alias,
    List<Identifier> columns)
    implements Node {}
