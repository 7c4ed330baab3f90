package io.skep.hiveql.function.text;

import io.skep.core.text.Utf8;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Ordering;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/** Finds and replaces plain text. */
public final class SearchFunctions extends Family {
  public SearchFunctions() {
    super("Searching text");
    define("like(string text, string pattern) -> boolean")
        .summary("Whether the whole text fits a pattern, where % is any run and _ any character.")
        .example("'beehive' like 'b_e%'", "true")
        .bind(SearchFunctions::like);
    define("likeany(string text, string pattern, ...)")
        .summary("Whether the text fits any of the patterns; NULL if one is the constant NULL.")
        .example("'bee' like any ('a%', 'b%')", "true")
        .bind(call -> Expressions.or(likeEach(call)));
    define("likeall(string text, string pattern, ...)")
        .summary("Whether the text fits all of the patterns; NULL if one is the constant NULL.")
        .example("'bee' like all ('a%', 'b%')", "false")
        .bind(call -> Expressions.and(likeEach(call)));
    define("instr(string text, string wanted) -> int")
        .summary("Where the wanted text first stands, from 1; 0 if nowhere.")
        .example("instr('banana', 'an')", "2")
        .sql("instr({0}, {1})")
        .writes(row -> row.setLong(position(row, 0, 1, 0)));
    define("locate(string wanted, string text[, int start]) -> int", "position")
        .summary("Where the wanted text first stands at or after the start, from 1; 0 if nowhere.")
        .example("locate('an', 'banana', 3)", "4")
        .bind(
            call ->
                call.count() == 2
                    ? call.call("instr", call.argument(1), call.argument(0))
                    : call.result().seeingNulls().writes(SearchFunctions::locate));
    define("replace(string text, string wanted, string replacement) -> string")
        .summary("Replaces each occurrence of the wanted text.")
        .example("replace('banana', 'an', '_')", "b__a")
        .bind(
            call ->
                call.result()
                    .sql(
                        call.known(1) instanceof String wanted && !wanted.isEmpty()
                            ? "replace({0}, {1}, {2})"
                            : null)
                    .writes(SearchFunctions::replace));
    define("find_in_set(string wanted, string list) -> int")
        .summary("The place of an item in a list with commas between its items; 0 if it is absent.")
        .example("find_in_set('b', 'a,b,c')", "2")
        .writes(row -> row.setLong(findInSet(row)));
    define("field(primitive wanted, primitive candidate, ...) -> int")
        .summary("The place of the first candidate with the wanted value and type; 0 if none has.")
        .example("field('b', 'a', 'b')", "2")
        .bind(call -> call.result().seeingNulls().writes(row -> row.setLong(field(row))));
    define("elt(int place, string candidate, ...) -> string")
        .summary("The candidate at a place, from 1; NULL if there is none.")
        .example("elt(2, 'a', 'b')", "b")
        .bind(call -> call.result().seeingNulls().writes(SearchFunctions::element));
  }

  private static Expression like(Invocation call) {
    boolean plain = call.known(1) instanceof String pattern && pattern.indexOf('\\') < 0;
    return call.result()
        .standardSql(plain ? "({0} LIKE {1})" : null)
        .writes(
            row ->
                row.setBoolean(
                    row.compiled(1, LikePattern::new)
                        .matches(row.data(0), row.start(0), row.end(0))));
  }

  private static List<Expression> likeEach(Invocation call) {
    if (call.arguments().contains(Literal.nullOf(Primitive.STRING))) {
      return List.of(Literal.nullOf(Primitive.BOOLEAN));
    }
    return call.arguments().stream()
        .skip(1)
        .map(pattern -> call.call("like", call.argument(0), pattern))
        .toList();
  }

  private static int position(Row row, int text, int wanted, int skipped) {
    byte[] data = row.data(text);
    int found =
        Bytes.indexOf(row, text, Utf8.skip(data, row.start(text), row.end(text), skipped), wanted);
    return found < 0 ? 0 : Utf8.codePoints(data, row.start(text), found) + 1;
  }

  private static void locate(Row row) {
    if (row.isNull(0) || row.isNull(1)) {
      row.setNull();
    } else if (row.isNull(2) || row.getInt(2) < 1 || row.getInt(2) - 1 > row.length(1)) {
      row.setLong(0);
    } else {
      row.setLong(row.length(0) == 0 ? 1 : position(row, 1, 0, row.getInt(2) - 1));
    }
  }

  private static void replace(Row row) {
    byte[] data = row.data(0);
    int position = row.start(0);
    row.setEmpty();
    if (row.length(1) == 0) {
      while (position < row.end(0)) {
        int next = Bytes.next(data, position, row.end(0));
        row.append(2);
        row.append(data, position, next);
        position = next;
      }
      row.append(2);
      return;
    }
    for (int found = Bytes.indexOf(row, 0, position, 1);
        found >= 0;
        found = Bytes.indexOf(row, 0, position, 1)) {
      row.append(data, position, found);
      row.append(2);
      position = found + row.length(1);
    }
    row.append(data, position, row.end(0));
  }

  private static int findInSet(Row row) {
    byte[] list = row.data(1);
    int place = 1;
    int start = row.start(1);
    int end = row.end(1);
    for (int i = start; i <= end; i++) {
      if (i == end || list[i] == ',') {
        if (Arrays.equals(list, start, i, row.data(0), row.start(0), row.end(0))) {
          return place;
        }
        place++;
        start = i + 1;
      }
    }
    return 0;
  }

  private static int field(Row row) {
    Vector wanted = row.vector(0);
    for (int i = 1; i < row.count() && !row.isNull(0); i++) {
      if (isSameValue(wanted, row.vector(i), row.index())) {
        return i;
      }
    }
    return 0;
  }

  private static boolean isSameValue(Vector left, Vector right, int row) {
    if (left.type() instanceof DecimalType) {
      return left.get(row) instanceof BigDecimal a
          && right.get(row) instanceof BigDecimal b
          && a.compareTo(b) == 0;
    }
    boolean sameKind =
        left.type() instanceof Primitive
            ? left.type().equals(right.type())
            : left.type().getClass() == right.type().getClass();
    return sameKind && Ordering.compare(left, row, right, row) == 0;
  }

  private static void element(Row row) {
    if (row.isNull(0) || row.getInt(0) < 1 || row.getInt(0) >= row.count()) {
      row.setNull();
    } else {
      row.copy(row.getInt(0));
    }
  }
}
