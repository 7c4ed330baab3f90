package io.skep.core.error;

import java.io.Serializable;

/** A place in a statement's text. As in Hive's messages, lines count from 1 and columns from 0. */
public record SourcePosition(int line, int column) implements Serializable {
  @Override
  public String toString() {
    return line + ":" + column;
  }
}
