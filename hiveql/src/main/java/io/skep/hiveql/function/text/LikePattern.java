package io.skep.hiveql.function.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.IntStream;

/** A LIKE pattern. A backslash escapes {@code %} and {@code _}, and is otherwise itself. */
final class LikePattern {
  private static final int ANY_RUN = Integer.MAX_VALUE;
  private static final int ANY_CHARACTER = Integer.MIN_VALUE;

  /** Wildcards, and bytes that stand for themselves. */
  private final int[] steps;

  LikePattern(String pattern) {
    byte[] bytes = pattern.getBytes(UTF_8);
    IntStream.Builder parsed = IntStream.builder();
    int position = 0;
    while (position < bytes.length) {
      byte next = bytes[position++];
      if (next == '\\'
          && position < bytes.length
          && (bytes[position] == '%' || bytes[position] == '_')) {
        parsed.add(bytes[position++]);
      } else {
        parsed.add(
            switch (next) {
              case '%' -> ANY_RUN;
              case '_' -> ANY_CHARACTER;
              default -> next;
            });
      }
    }
    steps = parsed.build().toArray();
  }

  /** Only the last {@code %} ever needs to take more, so no pattern takes exponential time. */
  boolean matches(byte[] data, int start, int end) {
    int step = 0;
    int position = start;
    int retryStep = -1;
    int retryPosition = start;
    while (position < end) {
      if (step < steps.length && steps[step] == ANY_RUN) {
        retryStep = ++step;
        retryPosition = position;
      } else if (step < steps.length && steps[step] == ANY_CHARACTER) {
        position = Bytes.next(data, position, end);
        step++;
      } else if (step < steps.length && steps[step] == data[position]) {
        position++;
        step++;
      } else if (retryStep < 0) {
        return false;
      } else {
        retryPosition = Bytes.next(data, retryPosition, end);
        position = retryPosition;
        step = retryStep;
      }
    }
    while (step < steps.length && steps[step] == ANY_RUN) {
      step++;
    }
    return step == steps.length;
  }
}
