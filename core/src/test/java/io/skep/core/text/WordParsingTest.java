package io.skep.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Vector;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A cell in the middle of a line is read a word at a time, and must equal the same cell alone. */
class WordParsingTest {
  private static final String NOISE = "0123456789.-+ e/:é";

  @Test
  void readsNumbersAndDatesAsTheJdkDoes() {
    Random random = new Random(1);
    for (int i = 0; i < 5_000; i++) {
      long number = random.nextLong() >> random.nextInt(64);
      BigDecimal decimal = BigDecimal.valueOf(number, random.nextInt(4));
      DecimalType type = new DecimalType(random.nextInt(3, 19), random.nextInt(4));
      LocalDate date = LocalDate.ofEpochDay(random.nextInt(-30_000, 50_000));

      assertThat(inLine(Primitive.BIGINT, String.valueOf(number))).isEqualTo(number);
      assertThat(inLine(Primitive.SMALLINT, String.valueOf(number)))
          .isEqualTo(number == (short) number ? (short) number : null);
      assertThat(inLine(type, decimal.toPlainString())).isEqualTo(type.fit(decimal));
      assertThat(inLine(Primitive.DATE, date.toString())).isEqualTo(date);
    }
  }

  @Test
  void judgesMalformedCellsAlikeWhereverTheyAre() {
    Random random = new Random(2);
    Map<Type, String> samples =
        Map.of(Primitive.INT, "123", new DecimalType(4, 2), "12.34", Primitive.DATE, "2024-02-29");
    samples.forEach(
        (type, sample) -> {
          for (int i = 0; i < 2_000; i++) {
            StringBuilder cell = new StringBuilder(sample);
            cell.setCharAt(
                random.nextInt(cell.length()), NOISE.charAt(random.nextInt(NOISE.length())));
            assertThat(inLine(type, cell.toString()))
                .as("%s", cell)
                .isEqualTo(parse(type, cell.toString(), ""));
          }
        });
  }

  private static Object inLine(Type type, String cell) {
    return parse(type, cell, "9999999999");
  }

  private static Object parse(Type type, String cell, String after) {
    Vector vector = Vector.create(type, 1);
    byte[] line = (cell + after).getBytes(UTF_8);
    return TextParser.of(type, ZoneOffset.UTC)
            .parse(line, 0, line.length - after.length(), vector, 0)
        ? vector.get(0)
        : null;
  }
}
