package io.skep.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TextBufferTest {
  @Test
  void digitsArePaddedToAnyWidth() {
    Random random = new Random(1);
    LongStream everyLane = LongStream.range(0, 10_000).map(lane -> lane * 10_001);
    LongStream anyLength =
        LongStream.range(0, 20_000).map(_ -> random.nextLong() >>> (1 + random.nextInt(63)));
    TextBuffer buffer = new TextBuffer();
    LongStream.concat(everyLane, anyLength)
        .forEach(
            value -> {
              int width = random.nextInt(22);
              String digits = Long.toString(value);
              buffer.clear();
              buffer.appendDigits(value, width);
              assertThat(buffer)
                  .hasToString("0".repeat(Math.max(0, width - digits.length())) + digits);
            });
  }
}
