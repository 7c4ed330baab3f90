package io.skep.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Vector;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
  private static final ZoneId UTC = ZoneId.of("UTC");

  /** The answers are Hive's, for a cell of a text file and for a cast. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tinyint      | ' 1 '                |                     | 1
          tinyint      | -1.9                 | -1                  | -1
          tinyint      | .5                   | 0                   | 0
          tinyint      | .                    |                     |
          tinyint      | -                    |                     |
          tinyint      | 128                  |                     |
          tinyint      | -128                 | -128                | -128
          int          | 1e2                  |                     |
          bigint       | 9223372036854775808  |                     |
          bigint       | -9223372036854775808 | -9223372036854775808| -9223372036854775808
          double       | ' 1d'                | 1.0                 | 1.0
          double       | -0.0                 | -0.0                | -0.0
          double       | inf                  |                     |
          decimal(5,2) | 1E+2                 | 100.00              | 100.00
          decimal(5,2) | -0.005               | -0.01               | -0.01
          decimal(5,2) | 999.995              |                     |
          boolean      | TRUE                 | true                | true
          boolean      | Off                  |                     | false
          boolean      | t                    |                     | true
          char(3)      | é                    | 'é  '               | 'é  '
          varchar(2)   | 日本語               | 日本                | 日本
          date         | 2020-1-2x            | 2020-01-02          | 2020-01-02
          date         | 2021-02-29           |                     |
          date         | 20200102             |                     |
          timestamp    | 2020-01-02           |                     | 2020-01-02 00:00:00
          timestamp    | 1960-01-02T3:4:5.10  | 1960-01-02 03:04:05.1 | 1960-01-02 03:04:05.1
          interval_day_time   | -1 2:3:4.5    | -1 02:03:04.500000000 | -1 02:03:04.500000000
          interval_year_month | -1-2          | -1-2                | -1-2
          """)
  void readsCellsAndCasts(String typeName, String text, String cell, String cast) {
    Type type = Type.parse(typeName);
    assertThat(reprint(type, TextParser.of(type, UTC), text)).isEqualTo(cell);
    assertThat(reprint(type, TextParser.forCast(type, UTC), text)).isEqualTo(cast);
  }

  @Test
  void showsAnInstantInTheSessionsZone() {
    Type type = Primitive.TIMESTAMP_LOCAL_TZ;
    assertThat(reprint(type, TextParser.of(type, UTC), "2020-01-02 03:04:05 America/New_York"))
        .isEqualTo("2020-01-02 08:04:05.0 UTC");
  }

  @Test
  void printsComplexValuesAsHiveDoes() {
    Type type = Type.parse("struct<a:array<decimal(5,3)>,m:map<int,string>,d:date>");
    List<Object> value =
        Arrays.asList(
            List.of(new BigDecimal("10.500"), new BigDecimal("0.000")), Map.of(1, "a\"\n\1"), null);
    assertThat(Values.print(type, value, UTC))
        .isEqualTo("{\"a\":[10.5,0],\"m\":{1:\"a\\\"\\n\\u0001\"},\"d\":null}");
  }

  @Test
  void fastPathsAgreeWithTheJdk() {
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      BigDecimal number =
          BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(20));
      String text = number.toPlainString();
      int precision = 1 + random.nextInt(38);
      DecimalType type = new DecimalType(precision, random.nextInt(precision + 1));
      BigDecimal fitted = type.fit(number);

      assertThat(Values.parse(Primitive.DOUBLE, text, UTC)).isEqualTo(Double.parseDouble(text));
      assertThat(Values.parse(Primitive.FLOAT, text, UTC)).isEqualTo(Float.parseFloat(text));
      assertThat(reprint(type, TextParser.of(type, UTC), text))
          .as("%s as %s", text, type)
          .isEqualTo(fitted == null ? null : fitted.toPlainString());
    }
  }

  private static String reprint(Type type, TextParser parser, String text) {
    byte[] bytes = ("9" + text + "9").getBytes(UTF_8);
    Vector vector = Vector.create(type, 1);
    return parser.parse(bytes, 1, bytes.length - 1, vector, 0)
        ? Values.print(type, vector.get(0), UTC)
        : null;
  }
}
