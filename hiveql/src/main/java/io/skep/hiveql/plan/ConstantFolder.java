package io.skep.hiveql.plan;

/** Evaluates an expression that uses no columns. The local engine does: Skep has no interpreter. */
@FunctionalInterface
public interface ConstantFolder {
  Literal fold(Expression constant);
}
