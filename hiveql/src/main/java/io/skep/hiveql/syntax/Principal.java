package io.skep.hiveql.syntax;

/** A user, group or role, with its name as written. */
public record Principal(Kind kind, String name) {
  /** What the name stands for. */
  public enum Kind {
    USER,
    GROUP,
    ROLE
  }
}
