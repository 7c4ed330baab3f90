package io.skep.engine.duckdb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.skep.core.settings.Settings;
import io.skep.core.task.TaskContext;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.engine.Engine;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.plan.WindowSpec;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Values of every type come back unchanged from each way into DuckDB and out of it. */
class ValuesCrossingTest {
  private static final int MORE_THAN_TWO_CHUNKS = 4500;
  private static Engine engine;

  private final Samples samples = new Samples(new Random(7));

  @BeforeAll
  static void start(@TempDir Path state) {
    engine = DuckDbEngine.start(Plans.settings(state));
  }

  @AfterAll
  static void stop() {
    engine.close();
  }

  static Stream<Type> types() {
    Stream<Type> parameterized =
        Stream.of(
                "decimal(4,1)",
                "decimal(9,2)",
                "decimal(18,0)",
                "decimal(38,38)",
                "varchar(5)",
                "array<binary>",
                "array<array<string>>",
                "map<string,array<timestamp>>",
                "struct<a:string,b:struct<c:array<int>,d:decimal(30,2)>>",
                "array<struct<a:map<int,string>,b:boolean>>",
                "uniontype<int,string,array<double>>")
            .map(Type::parse);
    return Stream.concat(Stream.of(Primitive.values()), parameterized);
  }

  @ParameterizedTest
  @MethodSource("types")
  void asConstants(Type type) {
    for (Object value : samples.of(type, 12)) {
      Literal folded = engine.fold(new Expression.Coalesce(List.of(new Literal(type, value))));
      assertThat(Samples.comparable(folded.value())).isEqualTo(Samples.comparable(value));
    }
  }

  @ParameterizedTest
  @MethodSource("types")
  void throughAScanAFilterAndAKernel(Type type) {
    List<Object> values = samples.of(type, MORE_THAN_TWO_CHUNKS);
    PlanNode input = numbered(type, values);
    Expression odd = Plans.sql("{0} % 2 = 1", Primitive.BOOLEAN, input.outputs().getFirst());
    PlanNode copied =
        Plans.project(new PlanNode.Filter(input, odd), copy(input.outputs().getLast()));

    List<Object> expected =
        IntStream.range(0, values.size()).filter(i -> i % 2 == 1).mapToObj(values::get).toList();
    assertSame(Plans.column(Plans.rows(engine, copied), 0), expected);
  }

  @ParameterizedTest
  @MethodSource("types")
  void throughAnAccumulatorAndASort(Type type) {
    List<Object> values = samples.of(type, MORE_THAN_TWO_CHUNKS);
    PlanNode input = numbered(type, values);
    PlanNode grouped =
        Plans.aggregate(
            input,
            List.of(input.outputs().getFirst()),
            Plans.javaCall(type, OnlyValue::new, input.outputs().getLast()));

    SortKey byNumber = new SortKey(grouped.outputs().getFirst(), true, true);
    assertSame(Plans.column(Plans.rows(engine, grouped, byNumber), 1), values);
  }

  @ParameterizedTest
  @MethodSource("types")
  void throughAWindowAccumulator(Type type) {
    List<Object> values = samples.of(type, MORE_THAN_TWO_CHUNKS);
    PlanNode input = numbered(type, values);
    SortKey byNumber = new SortKey(input.outputs().getFirst(), true, true);
    WindowSpec.Bound here = new WindowSpec.Bound(WindowSpec.BoundKind.CURRENT_ROW, 0);
    PlanNode.WindowCall call =
        new PlanNode.WindowCall(
            Plans.javaCall(type, OnlyValue::new, input.outputs().getLast()),
            false,
            new WindowSpec(List.of(), List.of(byNumber), new WindowSpec.Frame(false, here, here)));
    PlanNode window = new PlanNode.Window(input, List.of(Plans.assign(type, call)));

    assertSame(Plans.column(Plans.rows(engine, window, byNumber), 2), values);
  }

  @Test
  void timestampsSortInTimeOrder() {
    List<Object> values = samples.of(Primitive.TIMESTAMP, 500);
    values.removeIf(Objects::isNull);
    PlanNode input = Plans.values(Primitive.TIMESTAMP, values);

    List<List<Object>> sorted =
        Plans.rows(engine, input, new SortKey(input.outputs().getFirst(), true, true));
    assertThat(Plans.column(sorted, 0)).isEqualTo(values.stream().sorted().toList());
  }

  @Test
  void textThatIsNotUtf8KeepsItsBytes() {
    List<Object> values = samples.of(Primitive.BINARY, 3000);
    values.add(Character.toString(0x10FFC3).getBytes(UTF_8));
    Symbol text = Plans.symbol(Primitive.STRING);
    Batch rows = new Batch(List.of(Vector.of(Primitive.STRING, values)), values.size());
    Expression unchanged = Plans.sql("substr('x' || {0}, 2)", Primitive.STRING, text);

    Vector result =
        engine.evaluate(unchanged, List.of(text), rows, TaskContext.detached(Settings.DEFAULTS));

    Vector bytes = Vector.create(Primitive.BINARY, values.size());
    IntStream.range(0, values.size()).forEach(row -> bytes.copy(row, result, row));
    assertSame(IntStream.range(0, values.size()).mapToObj(bytes::get).toList(), values);
  }

  private static void assertSame(List<Object> actual, List<Object> expected) {
    assertThat(actual).hasSameSizeAs(expected);
    for (int row = 0; row < actual.size(); row++) {
      assertThat(Samples.comparable(actual.get(row)))
          .isEqualTo(Samples.comparable(expected.get(row)));
    }
  }

  private static PlanNode numbered(Type type, List<Object> values) {
    return new PlanNode.Values(
        List.of(Plans.symbol(Primitive.INT), Plans.symbol(type)),
        IntStream.range(0, values.size())
            .mapToObj(i -> List.<Expression>of(Literal.of(i), new Literal(type, values.get(i))))
            .toList());
  }

  private static Expression copy(Expression value) {
    return Plans.java(
        value.type(),
        (arguments, result) -> {
          for (int row = 0; row < arguments.size(); row++) {
            result.copy(row, arguments.column(0), row);
          }
        },
        value);
  }

  private static final class OnlyValue implements AggregateFunction.Accumulator {
    private Object value;

    @Override
    public void add(Batch arguments, int row) {
      value = arguments.column(0).get(row);
    }

    @Override
    public void merge(AggregateFunction.Accumulator other) {
      value = ((OnlyValue) other).value;
    }

    @Override
    public void finish(Vector result, int row) {
      result.set(row, value);
    }
  }
}
