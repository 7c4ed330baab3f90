package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;

/** KILL QUERY. */
public record KillQuery(SourcePosition position, List<String> queryIds) implements Statement {}
