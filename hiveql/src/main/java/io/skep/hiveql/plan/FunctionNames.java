package io.skep.hiveql.plan;

/** A bound function's name may go on after a {@code #}, to tell its variants apart. */
public final class FunctionNames {
  private FunctionNames() {}

  /** The name as people know it. */
  public static String withoutVariants(String name) {
    int end = name.indexOf('#');
    return end < 0 ? name : name.substring(0, end);
  }
}
