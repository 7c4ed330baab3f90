package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import org.jspecify.annotations.Nullable;

/** A STORED AS or STORED BY clause. */
public sealed interface FileFormat extends Node {
  /** A name such as ORC, in upper case. */
  record Named(SourcePosition position, String name) implements FileFormat {}

  record Classes(
      SourcePosition position, String inputFormat, String outputFormat, @Nullable String serde)
      implements FileFormat {}

  /** STORED BY a storage handler. */
  record Handler(SourcePosition position, String name) implements FileFormat {}
}
