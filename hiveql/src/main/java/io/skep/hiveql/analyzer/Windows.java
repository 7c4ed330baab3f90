package io.skep.hiveql.analyzer;

import io.skep.core.error.Suggestions;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.PlanNode.WindowCall;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.plan.WindowSpec;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Window;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Collects the window functions of one SELECT. */
final class Windows {
  /** These give equal rows equal values, so that the order among such rows does not show. */
  private static final Set<String> PEER_FUNCTIONS =
      Set.of("rank", "dense_rank", "percent_rank", "cume_dist");

  private final Map<String, Window> named = new HashMap<>();
  private final Map<WindowCall, Symbol> calls = new LinkedHashMap<>();
  private final Deque<Window> open = new ArrayDeque<>();
  private final Environment env;

  Windows(List<Window.Named> definitions, Environment env) {
    this.env = env;
    for (Window.Named definition : definitions) {
      if (named.put(definition.name().name(), definition.window()) != null) {
        throw Errors.invalid(definition.name(), "WINDOW defines '" + definition.name() + "' twice");
      }
    }
  }

  /** The window with the parts that it takes from named ones filled in. */
  Window resolve(Window window) {
    Window resolved = window;
    for (int step = 0; resolved.base() != null; step++) {
      Identifier name = resolved.base();
      Window base = named.get(name.name());
      if (base == null) {
        throw Errors.invalid(
            name,
            "No window is named '"
                + name
                + "'"
                + Suggestions.didYouMean(name.name(), named.keySet()));
      }
      if (step > named.size()) {
        throw Errors.invalid(name, "The window '" + name + "' is defined in terms of itself");
      }
      resolved =
          new Window(
              window.position(),
              base.base(),
              resolved.partitionBy().isEmpty() ? base.partitionBy() : resolved.partitionBy(),
              resolved.orderBy().isEmpty() ? base.orderBy() : resolved.orderBy(),
              resolved.frame() == null ? base.frame() : resolved.frame());
    }
    return resolved;
  }

  /** Analyzes a window function's arguments, where lag and lead need no OVER of their own. */
  <T> T within(Window window, Supplier<T> arguments) {
    open.push(window);
    T result = arguments.get();
    open.pop();
    return result;
  }

  @Nullable Window enclosing() {
    return open.peek();
  }

  Symbol add(String name, WindowCall call) {
    return calls.computeIfAbsent(
        call,
        _ -> env.symbol(name + "_window_" + calls.size(), call.call().function().returnType()));
  }

  Rows plan(Rows input, UnaryOperator<Expression> rewrite) {
    if (calls.isEmpty()) {
      return input;
    }
    PlanNode node = input.node();
    Map<Symbol, WindowCall> layer = new LinkedHashMap<>();
    RowOrder order = input.order();
    for (Map.Entry<WindowCall, Symbol> entry : calls.entrySet()) {
      WindowCall call = PlanNodes.mapCall(entry.getKey(), rewrite);
      if (uses(call, layer.keySet())) {
        node = window(node, layer);
        layer.clear();
      }
      layer.put(entry.getValue(), followingInput(call, input.order()));
      order = orderAfter(call.window(), input.order());
    }
    return new Rows(window(node, layer), input.fields(), order);
  }

  private static PlanNode window(PlanNode input, Map<Symbol, WindowCall> calls) {
    return new PlanNode.Window(
        input,
        calls.entrySet().stream()
            .map(call -> new Assignment<>(call.getKey(), call.getValue()))
            .toList());
  }

  private static boolean uses(WindowCall call, Set<Symbol> symbols) {
    Set<Symbol> used = new HashSet<>();
    PlanNodes.mapCall(
        call,
        part -> {
          used.addAll(Expressions.symbols(part));
          return part;
        });
    return used.stream().anyMatch(symbols::contains);
  }

  /** Where a window has no order and the function can tell, its rows keep the input's. */
  private static WindowCall followingInput(WindowCall call, RowOrder input) {
    WindowSpec window = call.window();
    AggregateFunction function = call.call().function();
    WindowSpec.Frame frame = window.frame();
    boolean showsOrder =
        frame == null
            ? !PEER_FUNCTIONS.contains(function.name())
            : function.orderSensitive() || !frame.equals(Frames.WHOLE_PARTITION);
    return window.orderBy().isEmpty() && showsOrder
        ? new WindowCall(
            call.call(),
            call.ignoreNulls(),
            new WindowSpec(window.partitionBy(), input.all(), frame))
        : call;
  }

  private static RowOrder orderAfter(WindowSpec window, RowOrder input) {
    List<SortKey> keys = new ArrayList<>();
    window.partitionBy().forEach(key -> keys.add(RowOrder.ascending(key)));
    keys.addAll(window.orderBy());
    keys.removeIf(key -> !Expressions.isPure(key.key()) || key.key() instanceof Literal);
    if (keys.isEmpty()) {
      return input;
    }
    keys.addAll(input.all());
    return RowOrder.shuffled(keys);
  }
}
