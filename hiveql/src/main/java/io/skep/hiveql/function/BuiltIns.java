package io.skep.hiveql.function;

import io.skep.hiveql.function.aggregate.BasicAggregates;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.operator.ArithmeticOperators;
import io.skep.hiveql.function.operator.Conditions;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The families of built-in functions. Each is loaded only when a search gets as far as it. */
enum BuiltIns {
  ARITHMETIC,
  CONDITIONS,
  AGGREGATES;

  private @Nullable Family loaded;

  static Optional<FunctionDefinition> find(String name) {
    for (BuiltIns each : values()) {
      FunctionDefinition found = each.family().functions().get(name);
      if (found != null) {
        return Optional.of(found);
      }
    }
    return Optional.empty();
  }

  static List<Family> families() {
    return Arrays.stream(values()).map(BuiltIns::family).toList();
  }

  private synchronized Family family() {
    if (loaded == null) {
      loaded = load();
    }
    return loaded;
  }

  private Family load() {
    return switch (this) {
      case ARITHMETIC -> new ArithmeticOperators();
      case CONDITIONS -> new Conditions();
      case AGGREGATES -> new BasicAggregates();
    };
  }
}
