package io.skep.engine.duckdb;

import static io.skep.core.type.Primitive.BIGINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.task.TaskContext;
import io.skep.core.type.ArrayType;
import io.skep.core.type.Primitive;
import io.skep.core.vector.LongVector;
import io.skep.engine.Engine;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.Symbol;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a query does, it ends in an answer or a clear error, and the engine goes on. */
class EngineSafetyTest {
  private static final long ENDLESS = 100_000;
  private static Engine engine;
  private static Settings settings;

  @BeforeAll
  static void start(@TempDir Path state) {
    settings = Plans.settings(state).with("skep.engine.memory", "150mb");
    engine = DuckDbEngine.start(settings);
  }

  @AfterAll
  static void stop() {
    engine.close();
  }

  @AfterEach
  void stillAnswers() {
    assertThat(engine.fold(Plans.sql("{0} + 1", BIGINT, Literal.of(1L)))).isEqualTo(Literal.of(2L));
  }

  @Test
  void aKernelsErrorReachesTheCallerAsItWas() {
    SkepException refusal = new SkepException(ErrorCode.INVALID_VALUE, "No");
    PlanNode failing =
        failingLate(
            () -> {
              throw refusal;
            });
    assertThatThrownBy(() -> Plans.rows(engine, failing)).isSameAs(refusal);
  }

  @Test
  void aKernelThatExhaustsTheJvmFailsOnlyItsQuery() {
    PlanNode failing =
        failingLate(
            () -> {
              throw new OutOfMemoryError("heap");
            });
    assertFails(failing, ErrorCode.OUT_OF_RESOURCES, "ran out of Java memory");
  }

  @Test
  void anErrorAfterTheFirstRowsIsNotTakenForTheEnd() {
    PlanNode numbers = Plans.numbers(3_000_000);
    Expression late = Plans.sql("{0} + 9223372036852000000", BIGINT, numbers.outputs().getFirst());
    Fragment fragment =
        Plans.fragment(0, Plans.project(numbers, late), List.of(), new Sink.Spool());
    assertThatThrownBy(() -> Plans.rows(engine, TaskContext.detached(settings), fragment))
        .hasMessageContaining("Numeric overflow: the addition 2775808 + 9223372036852000000")
        .hasMessageContaining("skep.strict=false");
  }

  @Test
  void anEngineErrorShowsNoSql() {
    PlanNode broken = Plans.project(Plans.numbers(1), Plans.sql("no_such_function(1)", BIGINT));
    assertThatThrownBy(() -> Plans.rows(engine, broken))
        .isInstanceOf(SkepException.class)
        .hasMessageNotContainingAny("no_such_function", "SELECT");
  }

  @Test
  void anArgumentOfAnotherTypeIsRefusedNotMisread() {
    ScalarFunction onText =
        new ScalarFunction(
            "f", List.of(Primitive.STRING), BIGINT, true, Map.of(), () -> (_, _) -> {});
    PlanNode numbers = Plans.numbers(5000);
    PlanNode wrong =
        Plans.project(numbers, new Expression.Call(onText, List.of(numbers.outputs().getFirst())));
    assertThatThrownBy(() -> Plans.rows(engine, wrong)).hasMessageContaining("VARCHAR");
  }

  @Test
  void expressionsNestToTheLimitAndNoFurther() {
    assertThat(Plans.rows(engine, nestedSums(1900))).containsExactly(List.of(1900L));
    assertFails(nestedSums(2100), ErrorCode.LIMIT_EXCEEDED, "more than 2000 deep");
  }

  @Test
  void operatorsNestDeeply() {
    PlanNode node = Plans.numbers(1);
    for (int i = 0; i < 500; i++) {
      node = Plans.project(node, Plans.sql("{0} + 1", BIGINT, node.outputs().getFirst()));
    }
    assertThat(Plans.rows(engine, node)).containsExactly(List.of(500L));
  }

  @Test
  void longListsOfTermsAndBranchesAreFlat() {
    PlanNode numbers = Plans.numbers(100);
    Symbol number = numbers.outputs().getFirst();
    List<Expression> terms =
        LongStream.range(90, 5090)
            .<Expression>mapToObj(
                i -> new Expression.Comparison(Expression.Comparator.EQUAL, number, Literal.of(i)))
            .toList();
    assertThat(Plans.rows(engine, new PlanNode.Filter(numbers, new Expression.Or(terms))))
        .hasSize(10);

    List<PlanNode> branches =
        LongStream.range(0, 2000).mapToObj(i -> Plans.values(BIGINT, List.of(i))).toList();
    PlanNode union =
        new PlanNode.SetOperation(
            PlanNode.SetKind.UNION, true, branches, List.of(Plans.symbol(BIGINT)));
    assertThat(Plans.rows(engine, union)).hasSize(2000);
  }

  @Test
  void aTemplateThatRepeatsItsArgumentDoesNotGrowExponentially() {
    PlanNode numbers = Plans.numbers(3);
    ScalarFunction.Kernel kernel =
        (arguments, result) ->
            IntStream.range(0, arguments.size())
                .forEach(row -> result.set(row, 2 * (long) arguments.column(0).get(row)));
    Map<Dialect, String> forms = Map.of(Dialect.DUCKDB, "{0} + {0}");
    ScalarFunction twice =
        new ScalarFunction("twice", List.of(BIGINT), BIGINT, true, forms, () -> kernel);
    Expression value = numbers.outputs().getFirst();
    for (int i = 0; i < 40; i++) {
      value = new Expression.Call(twice, List.of(value));
    }
    assertThat(Plans.column(Plans.rows(engine, Plans.project(numbers, value)), 0))
        .containsExactly(0L, 1L << 40, 1L << 41);
  }

  @Test
  void cancelStopsAQueryThatCallsNoJava() throws Exception {
    TaskContext task = TaskContext.detached(settings);
    SkepException reason = new SkepException(ErrorCode.CANCELED, "Enough");
    Future<?> running = CompletableFuture.runAsync(() -> Plans.rows(engine, task, endless()));
    assertThatThrownBy(() -> running.get(200, TimeUnit.MILLISECONDS))
        .isInstanceOf(TimeoutException.class);
    assertThat(task.monitor().progress()).isLessThan(1);
    assertThat(engine.memoryPressure()).isBetween(0.0, 1.0);

    task.cancellation().cancel(reason);

    assertThatThrownBy(running::get).cause().isSameAs(reason);
  }

  @Test
  void closingCancelsWhatIsRunning() throws Exception {
    Engine other = DuckDbEngine.start(settings);
    Future<?> running =
        CompletableFuture.runAsync(
            () -> Plans.rows(other, TaskContext.detached(settings), endless()));
    assertThatThrownBy(() -> running.get(200, TimeUnit.MILLISECONDS))
        .isInstanceOf(TimeoutException.class);

    other.close();

    assertThatThrownBy(running::get).cause().hasMessage("The server is stopping");
  }

  @Test
  void groupsLargerThanTheMemorySpill() {
    PlanNode pairs = pairs(2500);
    Expression key =
        Plans.sql(
            "{0} * 2500 + {1}", BIGINT, pairs.outputs().getFirst(), pairs.outputs().getLast());
    Expression wide = Plans.sql("repeat('x', 30) || {0}", Primitive.STRING, key);
    PlanNode groups = Plans.aggregate(pairs, List.of(wide), Plans.nativeCall("count_star", BIGINT));
    PlanNode total = Plans.aggregate(groups, List.of(), Plans.nativeCall("count_star", BIGINT));
    assertThat(Plans.rows(engine, total)).containsExactly(List.of(2500L * 2500));
  }

  @Test
  void whatCannotSpillNamesTheSetting() {
    PlanNode pairs = pairs(10_000);
    AggregateCall list =
        Plans.nativeCall("list", new ArrayType(BIGINT), pairs.outputs().getFirst());
    assertFails(
        Plans.aggregate(pairs, List.of(), list), ErrorCode.OUT_OF_RESOURCES, "skep.engine.memory");
  }

  @Test
  void queriesSideBySideKeepTheirOwnFunctions() throws Exception {
    try (ExecutorService clients = Executors.newFixedThreadPool(8)) {
      List<Future<Object>> answers = new ArrayList<>();
      for (long i = 0; i < 200; i++) {
        long own = i;
        Expression constant =
            Plans.java(BIGINT, (_, result) -> Arrays.fill(((LongVector) result).values(), own));
        PlanNode query = Plans.project(Plans.values(BIGINT, List.of(1L, 2L)), constant);
        answers.add(clients.submit(() -> Plans.rows(engine, query).getLast().getFirst()));
      }
      for (int i = 0; i < answers.size(); i++) {
        assertThat(answers.get(i).get()).isEqualTo((long) i);
      }
    }
  }

  private static PlanNode pairs(long count) {
    return new PlanNode.Join(
        PlanNode.JoinKind.INNER, Plans.numbers(count), Plans.numbers(count), Literal.TRUE);
  }

  private static Fragment endless() {
    PlanNode pairs = pairs(ENDLESS);
    Expression mixed =
        Plans.sql(
            "hash({0}, {1}) % 7", BIGINT, pairs.outputs().getFirst(), pairs.outputs().getLast());
    PlanNode total = Plans.aggregate(pairs, List.of(), Plans.nativeCall("sum", BIGINT, mixed));
    return Plans.fragment(0, total, List.of(), new Sink.Results(List.of()));
  }

  private static PlanNode failingLate(Runnable failure) {
    PlanNode numbers = Plans.numbers(20_000);
    ScalarFunction.Kernel kernel =
        (arguments, _) -> {
          if ((long) arguments.column(0).get(0) > 10_000) {
            failure.run();
          }
        };
    return Plans.project(numbers, Plans.java(BIGINT, kernel, numbers.outputs().getFirst()));
  }

  private static PlanNode nestedSums(int depth) {
    PlanNode numbers = Plans.numbers(1);
    Expression sum = numbers.outputs().getFirst();
    for (int i = 0; i < depth; i++) {
      sum = Plans.sql("{0} + 1", BIGINT, sum);
    }
    return Plans.project(numbers, sum);
  }

  private static void assertFails(PlanNode query, ErrorCode code, String words) {
    assertThatThrownBy(() -> Plans.rows(engine, query))
        .hasMessageContaining(words)
        .isInstanceOfSatisfying(SkepException.class, e -> assertThat(e.code()).isEqualTo(code));
  }
}
