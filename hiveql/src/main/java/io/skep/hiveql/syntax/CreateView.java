package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * CREATE VIEW, or ALTER VIEW … AS.
 *
 * @param queryText the query as written; parse it again for spans that count from its start
 */
public record CreateView(
    SourcePosition position,
    QualifiedName name,
    Mode mode,
    List<ViewColumn> columns,
    @Nullable String comment,
    List<Identifier> partitionNames,
    Map<String, String> properties,
    Query query,
    String queryText)
    implements Statement {
  /** What happens if the view exists, or does not. */
  public enum Mode {
    CREATE,
    IF_NOT_EXISTS,
    OR_REPLACE,
    ALTER
  }

  /** A name that the view gives to one of its query's columns. */
  public record ViewColumn(Identifier name, @Nullable String comment) {}
}
