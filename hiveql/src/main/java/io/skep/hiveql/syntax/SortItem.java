package io.skep.hiveql.syntax;

/** One key of ORDER BY or SORT BY. */
public record SortItem(Expr key, boolean ascending, Nulls nulls) {
  /** Where NULLs go. */
  public enum Nulls {
    UNSPECIFIED,
    FIRST,
    LAST
  }
}
