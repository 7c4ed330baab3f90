package io.skep.metastore.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.catalog.Column;
import io.skep.core.type.Primitive;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilterParserTest {
  private static final List<Column> COLUMNS =
      List.of(
          new Column("city", Primitive.STRING),
          new Column("n", Primitive.INT),
          new Column("day", Primitive.DATE));
  private static final List<List<String>> PARTITIONS =
      List.of(
          List.of("Oslo", "9", "2024-01-31"),
          List.of("O'Hare", "10", "2024-02-01"),
          List.of("a_b and c", "-1", "2023-12-31"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ~~                                              | 9 10 -1
          n > 9                                           | 10
          9 < n or -1 = n                                 | 10 -1
          n != 9 AND n <> 10                              | -1
          city = "O'Hare"                                 | 10
          `city`='a_b and c'                              | -1
          city = 'Oslo' or city = 'x' and n = 10          | 9
          (city = 'Oslo' or (city = "O'Hare")) and n >= 10 | 10
          city like "O.*"                                 | 9 10
          city like ".*o"                                 | 9
          city like "(?i)A_B.*"                           | -1
          day >= 2024-01-31                               | 9 10
          day < DATE'2024-01-01'                          | -1
          n between 0 and 9                               | 9
          n not between 0 and 9                           | 10 -1
          (n) in (9, -1)                                  | 9 -1
          n not in (9, -1)                                | 10
          """)
  void selectsWhatClientsMean(String filter, String expected) {
    assertThat(
            PARTITIONS.stream()
                .filter(PartitionMatcher.of(FilterParser.parse(filter), COLUMNS))
                .map(values -> values.get(1)))
        .containsExactly(expected.split(" "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"n >", "n = 1 n", "(n = 1", "city = 'open", "n ! 1", "n = city", "n in ()"})
  void refusesWhatIsMalformed(String filter) {
    assertThatThrownBy(() -> FilterParser.parse(filter))
        .hasMessageStartingWith("Error parsing partition filter");
  }

  @Test
  void refusesEndlessNesting() {
    assertThatThrownBy(() -> FilterParser.parse("(".repeat(100_000)))
        .hasMessageContaining("levels of nesting");
  }
}
