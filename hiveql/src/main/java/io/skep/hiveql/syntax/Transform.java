package io.skep.hiveql.syntax;

import io.skep.core.catalog.Column;
import io.skep.core.error.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code TRANSFORM … USING}, MAP or REDUCE.
 *
 * @param outputs STRING unless typed; empty without an AS clause, which means key and value
 */
public record Transform(
    SourcePosition position,
    String command,
    @Nullable RowFormat inputFormat,
    @Nullable String recordWriter,
    List<Column> outputs,
    @Nullable RowFormat outputFormat,
    @Nullable String recordReader)
    implements Node {}
