package io.skep.hiveql.parse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.SourcePosition;
import io.skep.hiveql.syntax.AccessStatement;
import io.skep.hiveql.syntax.CreateView;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.QueryBody;
import io.skep.hiveql.syntax.RowChange;
import io.skep.hiveql.syntax.Select;
import io.skep.hiveql.syntax.SessionStatement;
import io.skep.hiveql.syntax.SortItem;
import io.skep.hiveql.syntax.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SqlParserTest {
  /** An expression with its operators in front, and every pair of parentheses shown. */
  private static String shape(Expr expression) {
    return switch (expression) {
      case Expr.Name name -> name.identifier().text();
      case Expr.NumberLiteral number -> number.value() + ":" + number.type();
      case Expr.StringLiteral string -> "'" + string.value() + "'";
      case Expr.Field field -> shape(field.base()) + "." + field.field();
      case Expr.Operator operator -> shape(operator.symbol(), operator.operands());
      case Expr.And and -> shape("and", and.terms());
      case Expr.Or or -> shape("or", or.terms());
      case Expr.Not not -> shape("not", List.of(not.operand()));
      case Expr.Is is -> shape("is " + is.truth(), List.of(is.operand()));
      case Expr.Between range ->
          shape("between", List.of(range.operand(), range.low(), range.high()));
      case Expr.Interval interval -> shape(interval.unit().name(), List.of(interval.value()));
      case Expr.Cast cast -> shape(cast.type().toString(), List.of(cast.operand()));
      case Expr.Call call -> shape(call.name().toString(), call.arguments());
      default -> expression.getClass().getSimpleName();
    };
  }

  private static String shape(String head, List<Expr> operands) {
    return operands.stream()
        .map(SqlParserTest::shape)
        .collect(Collectors.joining(" ", "(" + head + " ", ")"));
  }

  private static SkepException failure(String sql) {
    return catchThrowableOfType(SkepException.class, () -> SqlParser.parse(sql));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '@',
      textBlock =
          """
          a | b & c || d + e * f ^ g              => (| a (& b (|| c (+ d (* e (^ f g))))))
          a - b - c div d                         => (- (- a b) (div c d))
          - -a[b].c                               => (- (- ([] a b).c))
          not a = b or c and !d                   => (or (not (= a b)) (and c (not d)))
          (a or b) or (c or d)                    => (or a b c d)
          a = b < c                               => (= a (< b c))
          a + b == c is null                      => (is NULL (= (+ a b) c))
          a not between b and c and d             => (and (not (between a b c)) d)
          a is distinct from b                    => @(not (<=> a b))@
          a regexp b                              => (rlike a b)
          ((select 1) union (select 2))           => Subquery
          ((select 1)) + a                        => (+ Subquery a)
          a in ((select 1), 2)                    => InList
          a in ((select 1) limit 1)               => InQuery
          d + 3 days + interval (n) hour          => (+ (+ d (DAY 3:int)) (HOUR n))
          extract(week from d)                    => (weekofyear d)
          trim(leading 'x' from s)                => (ltrim s 'x')
          trim(from s) || trim(both)              => (|| (trim s) (trim both))
          substring(s from a for b)               => (substring s a b)
          int(t.select)                           => (int t.select)
          -128Y + 1.50 + .5 + 1e1                 => (+ (+ (+ -128:tinyint 1.5:decimal(2,1)) 0.5:decimal(1,1)) 10.0:double)
          2147483648 * 9223372036854775808        => (* 2147483648:bigint 9223372036854775808:decimal(19,0))
          'a' "b" || _UTF-8 0xE4B8AD || 0x1 || 1f => (|| (|| (|| 'ab' '中') 0x1) 1f)
          """)
  void readsExpressionsAsHiveDoes(String text, String expected) {
    assertThat(shape(SqlParser.parseExpression(text))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '@',
      textBlock =
          """
          select ‘a’                          => 1:7  => it is a typographic quote; write ' instead
          select a，b                         => 1:8  => write , instead
          select 'a                           => 1:7  => the string that starts here is never closed
          select 1 /* a                       => 1:9  => the comment that starts here is never closed
          select a, from t                    => 1:10 => the comma before it has nothing after it
          select * form t                     => 1:14 => cannot recognize input near 't'
          selct 1                             => 1:0  => Did you mean 'SELECT'?
          select a from t where               => 1:21 => expected an expression
          select a from t order a             => 1:22 => expected BY
          select 1; select 2                  => 1:10 => send one statement at a time
          select * from a natural join b      => 1:16 => NATURAL JOIN is not supported
          create table t (end int)            => 1:16 => write it in backticks
          create table t (a datetime)         => 1:18 => Did you mean 'timestamp'?
          create table t (a varchar)          => 1:18 => varchar needs one length
          select ${day}                       => 1:7  => that variable is not set
          select 128Y                         => 1:7  => does not fit its type
          create materialized view v as select 1 => 1:7 => CREATE MATERIALIZED VIEW is not supported
          alter table t archive partition (a=1)  => 1:14 => ARCHIVE is not supported
          """)
  void errorsSayWhereAndWhy(String sql, String position, String cause) {
    SkepException error = failure(sql);
    assertThat(error).hasMessageContaining(cause);
    assertThat(error.position().orElseThrow()).hasToString(position);
  }

  @Test
  void wordsThatOlderScriptsUseAsNamesAreNames() {
    Query query =
        (Query)
            SqlParser.parse(
                "select date, user, timestamp sort, 1 limit from cluster distribute sort by desc desc limit 1");
    assertThat(((Select) query.body()).items()).hasSize(4);
    assertThat(query.ordering().sortBy())
        .singleElement()
        .extracting(SortItem::ascending)
        .isEqualTo(false);
    assertThat(query.ordering().limit()).isEqualTo(new Query.Limit(0, 1));
  }

  @Test
  void spansCountTheCharactersOfTheText() {
    String sql = "\uFEFFcreate\u00a0view v comment '😀' as select '😀', b -- why\n;";
    assertThat(((CreateView) SqlParser.parse(sql)).queryText()).isEqualTo("select '😀', b");
  }

  @Test
  void commandsTakeFreeText() {
    assertThat(SqlParser.parse("-- why\nset a.b = it's /* x -- no\n;"))
        .isEqualTo(new SessionStatement.SetSetting(new SourcePosition(2, 0), "a.b", "it's /* x"));
    assertThat(((FileStatement.Dfs) SqlParser.parse("dfs -ls /logs/*/a 'b c'")).arguments())
        .containsExactly("-ls", "/logs/*/a", "b c");
    assertThat(SqlParser.parse("set role admin")).isInstanceOf(AccessStatement.SetRole.class);
    assertThat(SqlParser.parse("set role = admin")).isInstanceOf(SessionStatement.SetSetting.class);
    assertThat(SqlParser.parse("delete from jar")).isInstanceOf(RowChange.Delete.class);
  }

  @Test
  void longListsAreFlat() {
    Query union = (Query) SqlParser.parse("select 1" + " union all select 1".repeat(5000));
    assertThat(((QueryBody.SetOperation) union.body()).operands()).hasSize(5001);
    assertThat(((Expr.Or) SqlParser.parseExpression("a" + " or a = 1".repeat(5000))).terms())
        .hasSize(5001);
    assertThat(
            ((Expr.InList) SqlParser.parseExpression("a in (0" + ", 1".repeat(50_000) + ")"))
                .values())
        .hasSize(50_001);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          select          => (                  => 1   => )
          select          => case when a then   => 1   => end
          select          => a[                 => 1   => ]
          select * from   => (select * from     => t   => ) x
          select * from   => (                  => t   => )
          create table t partitioned by (a => array< => int => >
          """)
  void nestingHasALimit(String start, String open, String middle, String close) {
    IntFunction<String> nested =
        depth ->
            String.join(
                " ",
                start,
                (open + " ").repeat(depth),
                middle,
                (close + " ").repeat(depth),
                start.contains("(") ? ")" : "");
    Statement deep = SqlParser.parse(nested.apply(SqlParser.MAX_NESTING - 2));
    assertThat(deep.position()).isEqualTo(new SourcePosition(1, 0));
    assertThat(failure(nested.apply(10_000)).code()).isEqualTo(ErrorCode.LIMIT_EXCEEDED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "select 1# + 1",
        "select #not #a",
        "select a#.b",
        "select * from t# join t",
        "select 1# union select 1 except select 1"
      })
  void chainsHaveALimit(String template) {
    String[] parts = Arrays.copyOf(template.split("#"), 3);
    assertThat(
            failure(
                    parts[0]
                        + parts[1].repeat(SqlParser.MAX_CHAIN + 1)
                        + Objects.toString(parts[2], ""))
                .code())
        .isEqualTo(ErrorCode.LIMIT_EXCEEDED);
  }

  @Test
  void anyTextCanBeQuoted() {
    Random random = new Random(1);
    String alphabet = "a0u7'\"\\%_${}\n\0\u001a中;`";
    for (int i = 0; i < 500; i++) {
      String text =
          random
              .ints(random.nextInt(9), 0, alphabet.length())
              .mapToObj(at -> alphabet.substring(at, at + 1))
              .collect(Collectors.joining());
      assertThat(
              ((Expr.StringLiteral) SqlParser.parseExpression(StringLiterals.quote(text))).value())
          .isEqualTo(text);
    }
  }

  @Test
  void damagedStatementsParseOrAreRefusedWithAPosition() {
    List<String> statements =
        List.of(
            "with c ( a ) as ( values ( 1 ) ) from c x left semi join d . e tablesample ( 1 rows ) on a in ( 1 , 2 ) lateral view f ( a ) v as b"
                + " insert into t partition ( p = 1 ) select sum ( distinct a ) over ( order by b rows 1 preceding ) , x . * group by a with cube",
            "create table t ( a map < int , struct < b : char ( 1 ) > > not null default - 1 comment 'c' , primary key ( a ) disable )"
                + " clustered by ( a ) into 2 buckets row format delimited fields terminated by ',' tblproperties ( 'k' = 'v' )",
            "select case trim ( both 'a' from b ) when floor ( t to day ) then interval '1' day end , extract ( year from d ) using 'x'",
            "alter table t partition ( p ) change a b int first cascade",
            "describe function extended f",
            "grant select ( a ) on table t to user u with grant option");
    List<String> words =
        statements.stream().flatMap(statement -> Stream.of(statement.split(" "))).toList();
    Random random = new Random(2);
    for (int i = 0; i < 2000; i++) {
      List<String> damaged =
          new ArrayList<>(List.of(statements.get(i % statements.size()).split(" ")));
      damaged.set(
          random.nextInt(damaged.size()),
          random.nextBoolean() ? "" : words.get(random.nextInt(words.size())));
      String sql = String.join(" ", damaged);
      try {
        assertThat(SqlParser.parse(sql).position()).as(sql).isNotNull();
      } catch (SkepException e) {
        assertThat(e.position()).as(sql).isPresent();
      }
    }
  }

  @Test
  void standardQuotesBecomeBackticks() {
    assertThat(StandardQuotes.toBackticks("select \"a\"\"b`\", 'c\"d\"' from \"t\""))
        .isEqualTo("select `a\"b```, 'c\"d\"' from `t`");
  }
}
