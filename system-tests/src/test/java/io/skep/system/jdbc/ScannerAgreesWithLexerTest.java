package io.skep.system.jdbc;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.skep.hiveql.parse.Lexeme;
import io.skep.hiveql.parse.SqlParser;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Span;
import io.skep.jdbc.sql.SqlScanner;
import io.skep.jdbc.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A marker that the driver sees, and the server does not, would let a value become code. */
class ScannerAgreesWithLexerTest {
  private static final List<String> PIECES =
      List.of(
          "?", "?", "'", "\"", "`", "``", "\\", "\\\\", "--", "-", "/*", "*/", "/*+", "/", "*",
          "\n", "\r", " ", "a", "1", "é", "😀", ";", "{", "}");

  @Test
  void bothFindTheSameMarkers() {
    Random random = new Random(6);
    for (int i = 0; i < 20_000; i++) {
      String sql = randomText(random, PIECES);
      List<Lexeme> lexemes = Lexeme.scan(sql);
      List<Integer> byServer =
          lexemes.stream()
              .map(Lexeme::span)
              .filter(span -> sql.substring(span.start(), span.end()).equals("?"))
              .map(Span::start)
              .toList();

      assertThat(markers(sql)).as(sql).isEqualTo(byServer);
    }
  }

  @Test
  void theServerReadsBackEveryString() {
    List<String> pieces =
        Stream.concat(PIECES.stream(), Stream.of("${x}", "$", "\0", "%", "_", "u0041", "012", "Z"))
            .toList();
    Random random = new Random(7);
    for (int i = 0; i < 5_000; i++) {
      String value = randomText(random, pieces);
      String literal = io.skep.jdbc.sql.Literals.string(value);

      assertThat(literal).doesNotContain("${");
      assertThat(((Expr.StringLiteral) SqlParser.parseExpression(literal)).value())
          .isEqualTo(value);
    }
  }

  private static String randomText(Random random, List<String> pieces) {
    return random
        .ints(random.nextInt(12), 0, pieces.size())
        .mapToObj(pieces::get)
        .collect(joining());
  }

  private static List<Integer> markers(String sql) {
    List<Integer> positions = new ArrayList<>();
    int position = 0;
    for (Token token : SqlScanner.scan(sql)) {
      if (token.is('?')) {
        positions.add(position);
      }
      position += token.text().length();
    }
    return positions;
  }
}
