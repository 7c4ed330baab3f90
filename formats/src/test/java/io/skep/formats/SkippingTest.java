package io.skep.formats;

import static io.skep.formats.ColumnBound.Test.GREATER;
import static io.skep.formats.ColumnBound.Test.GREATER_OR_EQUAL;
import static io.skep.formats.ColumnBound.Test.IN;
import static io.skep.formats.ColumnBound.Test.IS_NOT_NULL;
import static io.skep.formats.ColumnBound.Test.IS_NULL;
import static io.skep.formats.ColumnBound.Test.LESS;
import static io.skep.formats.ColumnBound.Test.LESS_OR_EQUAL;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Bounds leave out whole row groups, never a wanted row, and every column stays in step. */
class SkippingTest {
  private static final String COLUMNS =
      "n:int,word:string,day:date,cost:decimal(9,2),late:int,"
          + RandomRows.SCALARS
          + ","
          + RandomRows.NESTED;
  private static final int ROWS = 9_000;

  @TempDir Path directory;

  static Stream<Named<TestTable>> tables() {
    TestTable orc =
        TestTable.of(StorageFormats.ORC, COLUMNS)
            .property("orc.row.index.stride", "1000")
            .property("orc.stripe.row.count", "4000");
    return Stream.of(
        Named.of("orc", orc.property("orc.compress.size", "3000")),
        Named.of(
            "old plain orc",
            orc.property("orc.compress", "NONE").property("orc.write.format", "0.11")),
        Named.of(
            "parquet",
            TestTable.of(StorageFormats.PARQUET, COLUMNS).property("parquet.block.size", "1")));
  }

  @ParameterizedTest
  @MethodSource("tables")
  void skipsByEachKindOfBound(TestTable table) {
    List<List<Object>> rest =
        new RandomRows(2).rows(table.types().subList(5, table.types().size()), ROWS);
    List<List<Object>> rows =
        IntStream.range(0, ROWS)
            .mapToObj(
                n ->
                    Stream.concat(
                            TestTable.row(
                                n, word(n), LocalDate.ofEpochDay(n), cost(n), n < 7_000 ? null : n)
                                .stream(),
                            rest.get(n).stream())
                        .toList())
            .toList();
    Path file = table.write(directory, rows);
    Map<ColumnBound, IntPredicate> cases =
        Map.of(
            new ColumnBound(0, IN, List.of(1_000, 2_047, 8_999)),
                n -> n == 1_000 || n == 2_047 || n == 8_999,
            new ColumnBound(0, GREATER, List.of(ROWS)), _ -> false,
            new ColumnBound(1, GREATER_OR_EQUAL, List.of(word(6_143))), n -> n >= 6_143,
            new ColumnBound(2, LESS_OR_EQUAL, List.of(LocalDate.ofEpochDay(3_000))),
                n -> n <= 3_000,
            new ColumnBound(3, LESS, List.of(cost(2_049))), n -> n < 2_049,
            new ColumnBound(4, IS_NULL, List.of()), n -> n < 7_000,
            new ColumnBound(4, IS_NOT_NULL, List.of()), n -> n >= 7_000);

    cases.forEach(
        (bound, wanted) -> {
          List<List<Object>> read = TestTable.read(table.format(), file, table.readSpec(bound));
          Set<Object> numbers = read.stream().map(List::getFirst).collect(Collectors.toSet());
          assertThat(read.size()).as("%s", bound).isLessThan(ROWS);
          assertThat(IntStream.range(0, ROWS).filter(wanted).filter(n -> !numbers.contains(n)))
              .as("%s", bound)
              .isEmpty();
          RoundTripTest.assertSameRows(
              read, read.stream().map(row -> rows.get((Integer) row.getFirst())).toList());
        });
  }

  @Test
  void skipsByOrcsBloomFiltersWhereRangesOverlap() {
    TestTable table =
        TestTable.of(StorageFormats.ORC, "n:int,word:string")
            .property("orc.row.index.stride", "1000")
            .property("orc.bloom.filter.columns", "n,word");
    List<List<Object>> rows =
        IntStream.range(0, ROWS)
            .map(n -> n * 7_919 % ROWS)
            .mapToObj(n -> TestTable.row(n, word(n)))
            .toList();
    Path file = table.write(directory, rows);

    for (ColumnBound bound :
        List.of(
            new ColumnBound(0, IN, List.of(5_000)), new ColumnBound(1, IN, List.of(word(5_000))))) {
      assertThat(TestTable.read(table.format(), file, table.readSpec(bound)))
          .hasSizeLessThan(ROWS / 2)
          .contains(TestTable.row(5_000, word(5_000)));
    }
  }

  /** Half of them start with a byte above ASCII, which is negative if it is taken as signed. */
  private static String word(int n) {
    return (n < ROWS / 2 ? "a" : "é") + (10_000 + n);
  }

  private static BigDecimal cost(int n) {
    return BigDecimal.valueOf(n - 1_000L, 2);
  }
}
