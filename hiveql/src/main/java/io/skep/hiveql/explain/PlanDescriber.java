package io.skep.hiveql.explain;

import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.RowProcessor;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.Symbol;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Turns a plan into the steps that EXPLAIN shows. */
public final class PlanDescriber {
  /** What is known of a plan beyond its text, such as the files that a scan reads. */
  public interface Facts {
    Facts NONE = new Facts() {};

    default Map<String, Object> of(Fragment fragment) {
      return Map.of();
    }

    default Map<String, Object> of(Scan scan) {
      return Map.of();
    }
  }

  private final Facts facts;
  private final ExpressionPrinter printer;

  private PlanDescriber(Facts facts, Settings settings) {
    this.facts = facts;
    this.printer = new ExpressionPrinter(settings.get(CoreSettings.TIME_ZONE));
  }

  /** One step for each fragment, in the order in which they run. */
  public static List<Step> describe(Plan plan, Facts facts, Settings settings) {
    PlanDescriber describer = new PlanDescriber(facts, settings);
    return plan.fragments().stream().map(describer::describe).toList();
  }

  private Step describe(Fragment fragment) {
    Step root = describe(fragment.root());
    Map<String, Object> details = new LinkedHashMap<>();
    details.put("output", destination(fragment.sink()));
    put(details, "columns", printer.list(fragment.columns()));
    put(details, "distributed by", printer.list(fragment.distribution()));
    put(details, "ordered by", printer.keys(fragment.ordering()));
    details.putAll(facts.of(fragment));
    return new Step("Fragment " + fragment.id(), details, List.of(root));
  }

  private static String destination(Sink sink) {
    return switch (sink) {
      case Sink.Results _ -> "the client";
      case Sink.Spool _ -> "a spool";
      case Sink.Pipe(RowProcessor processor) -> "a spool, through " + processor.description();
      case Sink.Write write ->
          switch (write.kind()) {
            case APPEND -> "appended to " + write.table().name();
            case OVERWRITE -> "overwrites " + write.table().name();
            case CHANGE_ROWS -> "changes rows of " + write.table().name();
            case CREATE_TABLE -> "the new table " + write.table().name();
            case OVERWRITE_DIRECTORY -> "overwrites " + write.table().storage().location();
          };
    };
  }

  private Step describe(PlanNode node) {
    List<Step> inputs = new ArrayList<>();
    PlanNodes.inputs(node).forEach(input -> inputs.add(describe(input)));
    for (PlanNode subquery : PlanNodes.subqueries(node)) {
      inputs.add(new Step("Subquery", Map.of(), List.of(describe(subquery))));
    }
    Map<String, Object> details = new LinkedHashMap<>();
    String operator = describe(node, details);
    return node instanceof PlanNode.Project && details.isEmpty()
        ? inputs.getFirst()
        : new Step(operator, details, inputs);
  }

  /** Adds a node's details, and returns the name of its operator. */
  private String describe(PlanNode node, Map<String, Object> details) {
    return switch (node) {
      case Scan scan -> {
        details.put("table", scan.table().name().toString());
        put(details, "columns", printer.list(scan.outputs()));
        put(details, "pushed down", condition(scan.condition()));
        details.putAll(facts.of(scan));
        yield "Scan";
      }
      case PlanNode.SpoolScan scan ->
          source("Spool of fragment " + scan.fragmentId(), scan, details);
      case PlanNode.SharedScan scan -> source("CTE " + scan.id(), scan, details);
      case PlanNode.With with -> "With CTE " + with.id();
      case PlanNode.Values values -> {
        details.put("rows", values.rows().size());
        yield source("Values", values, details);
      }
      case PlanNode.Filter filter -> {
        put(details, "condition", condition(filter.condition()));
        yield "Filter";
      }
      case PlanNode.Project project -> {
        put(details, "computes", assignments(computed(project.assignments()), printer::print));
        yield "Project";
      }
      case PlanNode.Join join -> {
        put(details, "on", condition(join.condition()));
        if (join.smallSide() != PlanNode.SmallSide.UNKNOWN) {
          details.put("small side", join.smallSide().name().toLowerCase(Locale.ROOT));
        }
        yield capitalized(join.kind()) + " join";
      }
      case PlanNode.Aggregate aggregate -> aggregate(aggregate, details);
      case PlanNode.Window window -> {
        put(details, "computes", assignments(window.calls(), printer::print));
        yield "Window";
      }
      case PlanNode.Unnest unnest -> {
        details.put("array", printer.print(unnest.array()));
        details.put("element", printer.print(unnest.element()));
        yield unnest.outer() ? "Outer unnest" : "Unnest";
      }
      case PlanNode.SetOperation operation ->
          source(capitalized(operation.kind()) + (operation.all() ? " all" : ""), node, details);
      case PlanNode.Limit limit -> {
        details.put("rows", limit.count());
        if (limit.offset() > 0) {
          details.put("offset", limit.offset());
        }
        put(details, "ordered by", printer.keys(limit.ordering()));
        yield "Limit";
      }
    };
  }

  private String source(String operator, PlanNode node, Map<String, Object> details) {
    put(details, "columns", printer.list(node.outputs()));
    return operator;
  }

  private String aggregate(PlanNode.Aggregate aggregate, Map<String, Object> details) {
    List<Symbol> keys = aggregate.keys().stream().map(Assignment::symbol).toList();
    String computedKeys = assignments(computed(aggregate.keys()), printer::print);
    put(details, "keys", printer.list(keys));
    put(details, "where", computedKeys);
    PlanNode.GroupingSets sets = aggregate.groupingSets();
    if (sets != null) {
      details.put(
          "grouping sets",
          ExpressionPrinter.join(
              sets.sets(),
              ", ",
              set -> "(" + printer.list(set.stream().map(keys::get).toList()) + ")"));
    }
    put(details, "computes", assignments(aggregate.calls(), printer::print));
    return "Aggregate";
  }

  /** The assignments that do more than pass a column on. */
  private List<Assignment<Expression>> computed(List<Assignment<Expression>> assignments) {
    List<Assignment<Expression>> computed = new ArrayList<>();
    for (Assignment<Expression> assignment : assignments) {
      if (assignment.value() instanceof Symbol source) {
        printer.rename(assignment.symbol(), source);
      } else {
        computed.add(assignment);
      }
    }
    return computed;
  }

  private <T extends Serializable> String assignments(
      List<Assignment<T>> assignments, Function<T, String> value) {
    return ExpressionPrinter.join(
        assignments,
        ", ",
        each -> printer.print(each.symbol()) + " := " + value.apply(each.value()));
  }

  private String condition(Expression condition) {
    return condition.equals(Literal.TRUE) ? "" : printer.print(condition);
  }

  private static String capitalized(Enum<?> word) {
    return word.name().charAt(0) + word.name().substring(1).toLowerCase(Locale.ROOT);
  }

  private static void put(Map<String, Object> details, String name, String value) {
    if (!value.isEmpty()) {
      details.put(name, value);
    }
  }
}
