package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Type;
import io.skep.hiveql.function.Coercions;
import io.skep.hiveql.optimizer.Optimizer;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Node;
import io.skep.hiveql.syntax.QualifiedName;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the analysis of one statement has made so far. */
final class Planning {
  /** How deep queries may nest, counting those that views and CTEs stand for. */
  static final int MAX_QUERY_DEPTH = 256;

  private final AnalysisContext context;
  private final Coercions coercions;
  private final Fragments fragments = new Fragments(this);
  private final Map<TableName, Table> tables = new HashMap<>();
  private final Set<Analysis.Input> inputs = new LinkedHashSet<>();
  private int symbolCount;
  private int depth;

  Planning(AnalysisContext context) {
    this.context = context;
    this.coercions = new Coercions(context.bind());
  }

  AnalysisContext context() {
    return context;
  }

  Coercions coercions() {
    return coercions;
  }

  Fragments fragments() {
    return fragments;
  }

  Symbol symbol(String name, Type type) {
    return new Symbol(symbolCount++, name, type);
  }

  /** A table's definition, which stays the same throughout the statement. */
  Table table(QualifiedName name, String database) {
    try {
      return tables.computeIfAbsent(
          name.resolve(database), key -> context.catalog().table(key, "'" + name.object() + "'"));
    } catch (SkepException e) {
      throw e.at(name.position());
    }
  }

  void noteInput(Table table, @Nullable TableName view) {
    inputs.add(new Analysis.Input(table, view));
  }

  List<Analysis.Input> inputs() {
    return List.copyOf(inputs);
  }

  Rows nested(Node query, Supplier<Rows> planner) {
    if (++depth > MAX_QUERY_DEPTH) {
      throw new SkepException(
          ErrorCode.LIMIT_EXCEEDED,
          query.position(),
          "Queries, views and CTEs are nested more than " + MAX_QUERY_DEPTH + " deep");
    }
    Rows rows = planner.get();
    depth--;
    return rows;
  }

  Analysis finish(List<Column> columns) {
    Plan plan = Optimizer.optimize(fragments.plan(), context.bind().folder());
    StrictChecks.check(plan, context.bind().settings());
    return new Analysis(plan, columns, inputs());
  }
}
