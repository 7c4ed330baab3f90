package io.skep.hiveql.function.text;

import io.skep.hiveql.function.define.Row;

/** Text that lets a statement be stopped while a regular expression backtracks through it. */
final class WatchedText implements CharSequence {
  private static final int READS_PER_CHECK = 1 << 20;

  private final String text;
  private final Row row;
  private int reads;

  WatchedText(String text, Row row) {
    this.text = text;
    this.row = row;
  }

  @Override
  public char charAt(int index) {
    if (++reads % READS_PER_CHECK == 0) {
      row.checkStop();
    }
    return text.charAt(index);
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.substring(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
