package io.skep.hiveql.syntax;

import io.skep.core.catalog.StoredFunction;
import io.skep.core.error.SourcePosition;
import java.util.List;

/** Statements about users' functions and macros. */
public sealed interface FunctionStatement extends Statement {
  record CreateFunction(
      SourcePosition position,
      QualifiedName name,
      boolean temporary,
      String className,
      List<StoredFunction.Resource> resources)
      implements FunctionStatement {}

  record DropFunction(
      SourcePosition position, QualifiedName name, boolean temporary, boolean ifExists)
      implements FunctionStatement {}

  record Reload(SourcePosition position) implements FunctionStatement {}

  record CreateMacro(
      SourcePosition position, Identifier name, List<ColumnDefinition> parameters, Expr body)
      implements FunctionStatement {}

  record DropMacro(SourcePosition position, Identifier name, boolean ifExists)
      implements FunctionStatement {}
}
