package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;

/** A part of a statement that an error can point at. */
public interface Node {
  SourcePosition position();
}
