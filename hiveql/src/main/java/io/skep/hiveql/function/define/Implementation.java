package io.skep.hiveql.function.define;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.ScalarFunction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says how a scalar call runs, and builds its expression. */
public final class Implementation {
  private static final Duration MAX_FOLDING = Duration.ofSeconds(1);

  private final Invocation call;
  private final Type type;
  private final Map<Dialect, String> forms = new EnumMap<>(Dialect.class);
  private boolean seesNulls;
  private boolean deterministic = true;

  Implementation(Invocation call, Type type) {
    this.call = call;
    this.type = type;
  }

  /** Adds a DuckDB form, which must give exactly the kernel's answer. Null adds none. */
  public Implementation sql(@Nullable String template) {
    return form(Dialect.DUCKDB, template);
  }

  /** The same for Spark. */
  public Implementation spark(@Nullable String template) {
    return form(Dialect.SPARK, template);
  }

  /** Adds a form that means the same in both engines. */
  public Implementation standardSql(@Nullable String template) {
    return sql(template).spark(template);
  }

  private Implementation form(Dialect dialect, @Nullable String template) {
    if (template != null) {
      forms.put(dialect, template);
    }
    return this;
  }

  /** Runs the function on NULL arguments too. Otherwise any NULL makes the result NULL. */
  public Implementation seeingNulls() {
    seesNulls = true;
    return this;
  }

  public Implementation nondeterministic() {
    deterministic = false;
    return this;
  }

  /** Computes each row's result as a Java object. */
  public Expression value(Row.Value function) {
    return writes(row -> row.set(function.apply(row)));
  }

  /** Writes each row's result straight into the vector. */
  public Expression writes(Row.Writer function) {
    return perThread(() -> function);
  }

  /** The same, for a function that keeps state from row to row. */
  public Expression perThread(Row.WriterFactory factory) {
    boolean skipNulls = !seesNulls;
    return kernel(() -> new Row(factory.create(), skipNulls));
  }

  /** Works on whole vectors. */
  public Expression kernel(ScalarFunction.KernelFactory kernel) {
    List<Expression> arguments = call.arguments().stream().map(Constants::unwrap).toList();
    if (!seesNulls && arguments.stream().anyMatch(Implementation::isNull)) {
      return Literal.nullOf(type);
    }
    if (deterministic && arguments.stream().allMatch(Literal.class::isInstance)) {
      try {
        return Constants.computed(fold(arguments, kernel));
      } catch (SkepException e) {
        // A failure is an error only if a row reaches the call. Slow work must run where it can be
        // cancelled, so nothing may fold it later either.
        deterministic = e.code() != ErrorCode.TIMED_OUT;
      }
    }

    return new Expression.Call(
        new ScalarFunction(
            call.identity(), call.types(), type, deterministic, Map.copyOf(forms), kernel),
        arguments);
  }

  private Literal fold(List<Expression> arguments, ScalarFunction.KernelFactory kernel) {
    List<Vector> columns = new ArrayList<>();
    for (Expression argument : arguments) {
      Vector column = Vector.create(argument.type(), 1);
      column.set(0, ((Literal) argument).value());
      columns.add(column);
    }
    Vector result = Vector.create(type, 1);
    long start = System.nanoTime();
    ScalarFunction.Kernel folder = kernel.create();
    folder.watch(
        () -> {
          if (System.nanoTime() - start > MAX_FOLDING.toNanos()) {
            throw new SkepException(ErrorCode.TIMED_OUT, "Too slow to compute while compiling");
          }
        });
    folder.evaluate(new Batch(columns, 1), result);
    return new Literal(type, result.get(0));
  }

  private static boolean isNull(Expression argument) {
    return argument instanceof Literal literal && literal.value() == null;
  }
}
