package io.skep.hiveql.analyzer;

import static java.util.Objects.requireNonNull;

import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Query;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The entries of one WITH clause. Each is planned once, when it is first read. */
final class CommonTables {
  private record Planned(int id, Rows rows) {}

  private final Map<String, Query.Cte> definitions = new HashMap<>();
  private final Map<String, Planned> planned = new HashMap<>();
  private final Set<String> beingPlanned = new HashSet<>();
  private final Environment around;

  CommonTables(List<Query.Cte> entries, Environment around) {
    this.around = around;
    for (Query.Cte entry : entries) {
      if (definitions.put(entry.name().name(), entry) != null) {
        throw Errors.invalid(entry.name(), "WITH defines '" + entry.name() + "' twice");
      }
    }
  }

  /** Reads the CTE of this name. Within its own query, the name means what it did before. */
  Optional<Rows> read(String name, String alias) {
    Query.Cte definition = definitions.get(name);
    if (definition == null || beingPlanned.contains(name)) {
      CommonTables enclosing = around.commonTables();
      return enclosing == null ? Optional.empty() : enclosing.read(name, alias);
    }
    Planned query = planned.get(name);
    if (query == null) {
      beingPlanned.add(name);
      Rows rows =
          QueryPlanner.plan(definition.query(), around.withCommonTables(this).withOuter(null));
      beingPlanned.remove(name);
      query = new Planned(around.planning().fragments().share(rows.node()), rows);
      planned.put(name, query);
    }
    return Optional.of(scan(query).as(alias, definition.columns()));
  }

  private Rows scan(Planned query) {
    Map<Symbol, Symbol> renamed = new LinkedHashMap<>();
    for (Symbol symbol : query.rows().node().outputs()) {
      renamed.put(symbol, around.symbol(symbol.name(), symbol.type()));
    }
    return new Rows(
        new PlanNode.SharedScan(query.id(), List.copyOf(renamed.values())),
        query.rows().fields().stream()
            .map(field -> field.with(requireNonNull(renamed.get(field.symbol()))))
            .toList(),
        query.rows().order().map(key -> Expressions.replace(key, renamed)));
  }
}
