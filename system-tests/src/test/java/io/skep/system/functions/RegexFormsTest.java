package io.skep.system.functions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random regular expressions give Java's answers, though the engine runs most of them with RE2. */
class RegexFormsTest {
  private static final List<String> CHARACTERS =
      List.of(
          "a", "a", "b", "b", "1", " ", "-", "%", "_", "'", "\n", "\r", "\r\n", "\u000b", "\u0085",
          "\0", "é", "中", "😀");
  private static final List<String> ATOMS =
      List.of(
          "a",
          "a",
          "b",
          "b",
          "1",
          " ",
          "%",
          "_",
          "'",
          "-",
          "]",
          "é",
          "中",
          "😀",
          ".",
          ".",
          "\\.",
          "\\d",
          "\\D",
          "\\s",
          "\\S",
          "\\w",
          "\\W",
          "\\n",
          "\\r",
          "\\x00",
          "\\u4e2d",
          "^",
          "$",
          "\\b",
          "[ab]",
          "[^a]",
          "[a-c1]",
          "[-a]",
          "[a-]",
          "[\\s-a]",
          "[^\\s\\d]",
          "[\\W_]",
          "[ --]",
          "[\\x00-\\x1f]",
          "[a&&[^b]]",
          "[\\u4e00-\\u9fa5]",
          "[^中😀]",
          "[]a]",
          "(?i)A",
          "(?=a)");
  private static final List<String> REPEATS =
      List.of("*", "+", "?", "*?", "+?", "??", "{2}", "{0}", "{1,}", "{0,2}", "{1,2}?", "++");
  private static final List<String> REPLACEMENTS =
      List.of("", "x", "<$0>", "$1$1", "\\$\\\\", "{0}", "'", "中\n");

  private final Random random = new Random(Long.getLong("skep.seed", 1));

  @Test
  void randomExpressionsGiveJavasAnswers() throws SQLException {
    List<String> texts = Stream.generate(this::text).limit(60).toList();
    try (Connection connection = TestServer.shared().connect()) {
      Sql.execute(connection, "create temporary table texts (n int, t string) stored as orc");
      Sql.execute(
          connection,
          "insert into texts values "
              + IntStream.range(0, texts.size())
                  .mapToObj(n -> "(" + n + ", " + literal(texts.get(n)) + ")")
                  .collect(Collectors.joining(", ")));
      for (int round = 0; round < Integer.getInteger("skep.expressions", 600) / 30; round++) {
        List<Check> checks =
            Stream.generate(this::pattern).limit(30).flatMap(this::checks).toList();
        String query =
            checks.stream()
                .map(Check::sql)
                .collect(Collectors.joining(", ", "select n, ", " from texts"));
        try (Statement statement = connection.createStatement();
            ResultSet rows = statement.executeQuery(query)) {
          while (rows.next()) {
            String text = texts.get(rows.getInt(1));
            for (int i = 0; i < checks.size(); i++) {
              assertThat(rows.getString(i + 2))
                  .as("%s of %s", checks.get(i).sql(), literal(text))
                  .isEqualTo(checks.get(i).expected(text));
            }
          }
        }
      }
    }
  }

  /** Java would try more ways to match than any timeout allows. */
  @Test
  void aCommonExpressionDoesNotBacktrack() throws SQLException {
    try (Connection connection = TestServer.shared().connect()) {
      Sql.execute(connection, "set hive.query.timeout.seconds=60");
      assertThat(
              Sql.value(
                  connection,
                  "select t rlike '(.*a){30}b' from (select explode(array(repeat('a', 90))) t) x"))
          .isEqualTo("false");
    }
  }

  private record Check(String sql, Pattern pattern, Function<Matcher, String> java) {
    /** As the text arrives in UTF-8, where half a surrogate pair is a question mark. */
    String expected(String text) {
      String answer = java.apply(pattern.matcher(text));
      return answer == null ? null : new String(answer.getBytes(UTF_8), UTF_8);
    }
  }

  private Stream<Check> checks(Pattern pattern) {
    int groups = pattern.matcher("").groupCount();
    int group = random.nextInt(groups + 1);
    String replacement = pick(REPLACEMENTS).replace("$1", "$" + group);
    String regex = literal(pattern.pattern());
    return Stream.of(
        new Check("t rlike " + regex, pattern, matcher -> String.valueOf(matcher.find())),
        new Check(
            "regexp_extract(t, %s, %d)".formatted(regex, group),
            pattern,
            matcher -> matcher.find() ? matcher.group(group) : ""),
        new Check(
            "regexp_replace(t, %s, %s)".formatted(regex, literal(replacement)),
            pattern,
            matcher -> matcher.replaceAll(replacement)));
  }

  private Pattern pattern() {
    try {
      return Pattern.compile(
          (random.nextInt(5) == 0 ? "^" : "")
              + expression(2)
              + (random.nextInt(5) == 0 ? "$" : ""));
    } catch (PatternSyntaxException _) {
      return pattern();
    }
  }

  private String expression(int depth) {
    StringBuilder text = new StringBuilder();
    for (int parts = random.nextInt(1, 4); parts > 0; parts--) {
      text.append(
          depth > 0 && random.nextInt(3) == 0
              ? pick(List.of("(", "(", "(?:")) + expression(depth - 1) + ")"
              : pick(ATOMS));
      text.append(random.nextInt(3) == 0 ? pick(REPEATS) : "")
          .append(random.nextInt(8) == 0 ? "|" : "");
    }
    return text.toString();
  }

  private String text() {
    return Stream.generate(() -> pick(CHARACTERS))
        .limit(random.nextInt(8))
        .collect(Collectors.joining());
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String literal(String text) {
    return text.chars().mapToObj("\\u%04x"::formatted).collect(Collectors.joining("", "'", "'"));
  }
}
