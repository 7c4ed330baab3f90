package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import io.skep.core.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as written. Parentheses leave no node. */
public sealed interface Expr extends Node {
  record NullLiteral(SourcePosition position) implements Expr {}

  record BooleanLiteral(SourcePosition position, boolean value) implements Expr {}

  /** Escapes are decoded, and literals that stand side by side are joined. */
  record StringLiteral(SourcePosition position, String value) implements Expr {}

  /**
   * A number, typed by Hive's rules: the value is the Java object that its type names. A minus sign
   * is part of it only where the number would not fit its type without, as in {@code -128Y}.
   */
  record NumberLiteral(SourcePosition position, Type type, Number value) implements Expr {}

  /** {@code DATE '…'}, {@code TIMESTAMP '…'} or {@code TIMESTAMPLOCALTZ '…'}; not yet checked. */
  record TypedLiteral(SourcePosition position, Type type, String text) implements Expr {}

  /** {@code INTERVAL value unit}, and the short forms {@code 3 days} and {@code (n) days}. */
  record Interval(SourcePosition position, Expr value, IntervalUnit unit) implements Expr {}

  /** What an interval's value counts. The first and second take text, such as {@code '1-6'}. */
  enum IntervalUnit {
    YEAR_TO_MONTH,
    DAY_TO_SECOND,
    YEAR,
    MONTH,
    WEEK,
    DAY,
    HOUR,
    MINUTE,
    SECOND
  }

  /** A bare name: a column, or a table or database if it is the base of a {@link Field}. */
  record Name(Identifier identifier) implements Expr {
    @Override
    public SourcePosition position() {
      return identifier.position();
    }
  }

  /** {@code base.field}: a column of a table, or a member of a struct. */
  record Field(SourcePosition position, Expr base, Identifier field) implements Expr {}

  /** {@code *}, {@code t.*} or {@code db.t.*}, as a select item or an argument. */
  record Star(SourcePosition position, Span span, List<Identifier> qualifier) implements Expr {}

  /**
   * An operator, under its name in the function catalog. With two operands: {@code + - * / % div &
   * | ^ || = <=> <> < <= > >= like rlike []}. With one: {@code + - ~}. Other spellings become
   * these, and negated forms such as NOT LIKE and IS DISTINCT FROM are wrapped in {@link Not}.
   */
  record Operator(SourcePosition position, String symbol, List<Expr> operands) implements Expr {}

  /** A whole chain of ANDs, so that a long one is wide and not deep. */
  record And(SourcePosition position, List<Expr> terms) implements Expr {}

  /** A whole chain of ORs. */
  record Or(SourcePosition position, List<Expr> terms) implements Expr {}

  record Not(SourcePosition position, Expr operand) implements Expr {}

  /** {@code IS [NOT] NULL}, TRUE or FALSE. UNKNOWN is NULL. */
  record Is(SourcePosition position, Expr operand, Truth truth, boolean negated) implements Expr {}

  /** What {@link Is} tests for. */
  enum Truth {
    NULL,
    TRUE,
    FALSE
  }

  record Between(SourcePosition position, Expr operand, Expr low, Expr high) implements Expr {}

  record InList(SourcePosition position, Expr operand, List<Expr> values) implements Expr {}

  record InQuery(SourcePosition position, Expr operand, Query query) implements Expr {}

  /** {@code operand > ALL (query)}, or with ANY or SOME if not {@code all}. */
  record Quantified(SourcePosition position, String symbol, Expr operand, boolean all, Query query)
      implements Expr {}

  /** {@code operand LIKE ALL (patterns)}, or with ANY if not {@code all}. */
  record LikeList(SourcePosition position, Expr operand, boolean all, List<Expr> patterns)
      implements Expr {}

  record Exists(SourcePosition position, Query query) implements Expr {}

  record Subquery(SourcePosition position, Query query) implements Expr {}

  /** {@code (a, b)}, or {@code (a AS x, b AS y)}, which alone has names. */
  record Row(SourcePosition position, List<Expr> fields, List<Identifier> names) implements Expr {}

  record Case(
      SourcePosition position, @Nullable Expr operand, List<When> whens, @Nullable Expr otherwise)
      implements Expr {}

  /** One branch of a {@link Case}. */
  record When(Expr condition, Expr result) {}

  /** {@code CAST(operand AS type [FORMAT '…'])}, and the form {@code int(operand)}. */
  record Cast(SourcePosition position, Expr operand, Type type, @Nullable String format)
      implements Expr {}

  /**
   * A call. Special forms arrive as plain ones: {@code extract(year from d)} as {@code year(d)},
   * {@code floor(t to day)} as {@code floor_day(t)}, {@code trim(leading c from s)} as {@code
   * ltrim(s, c)}, {@code substring(s from a for b)}, and {@code current_date} without parentheses.
   * The argument of {@code count(*)} is a {@link Star}.
   */
  record Call(
      SourcePosition position,
      QualifiedName name,
      List<Expr> arguments,
      boolean distinct,
      boolean ignoreNulls,
      List<SortItem> withinGroup,
      @Nullable Expr filter,
      @Nullable Window over)
      implements Expr {}

  /** A {@code ?} in a prepared statement; they count from 0. */
  record Parameter(SourcePosition position, int index) implements Expr {}
}
