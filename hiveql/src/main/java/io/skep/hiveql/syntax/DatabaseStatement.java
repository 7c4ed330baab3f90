package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Statements that make, change and remove databases. */
public sealed interface DatabaseStatement extends Statement {
  Identifier name();

  record Create(
      SourcePosition position,
      Identifier name,
      boolean ifNotExists,
      @Nullable String comment,
      @Nullable String location,
      @Nullable String managedLocation,
      Map<String, String> properties)
      implements DatabaseStatement {}

  record Drop(SourcePosition position, Identifier name, boolean ifExists, boolean cascade)
      implements DatabaseStatement {}

  record SetProperties(SourcePosition position, Identifier name, Map<String, String> properties)
      implements DatabaseStatement {}

  record SetOwner(SourcePosition position, Identifier name, Principal owner)
      implements DatabaseStatement {}

  record SetLocation(SourcePosition position, Identifier name, String location)
      implements DatabaseStatement {}
}
