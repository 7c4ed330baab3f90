package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;

/** DROP TABLE or DROP VIEW. */
public record DropTable(
    SourcePosition position, QualifiedName name, boolean view, boolean ifExists, boolean purge)
    implements Statement {}
