package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.type.Type;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.plan.RowProcessor;
import io.skep.hiveql.syntax.Transform;
import java.util.List;

/**
 * What a statement is analyzed against.
 *
 * @param catalog the session's view of the catalog, temporary tables included
 */
public record AnalysisContext(
    Catalog catalog, FunctionCatalog functions, BindContext bind, ScriptBinder scripts) {
  /** Makes what runs a TRANSFORM clause's script. */
  @FunctionalInterface
  public interface ScriptBinder {
    /** The outputs are the clause's, or {@code key} and {@code value} if it names none. */
    RowProcessor bind(Transform transform, List<Type> inputs, List<Column> outputs);
  }
}
