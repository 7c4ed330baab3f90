package io.skep.transport.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoginThrottleTest {
  private final LoginThrottle throttle = new LoginThrottle(InstantSource.fixed(Instant.EPOCH));

  @Test
  void waitsGrowAfterThreeFailuresAndEndWithASuccess() throws Exception {
    List<Long> waits = new ArrayList<>();
    for (int attempt = 0; attempt < 6; attempt++) {
      waits.add(throttle.reserve("guesser").toMillis());
      throttle.failed("guesser");
    }
    assertThat(waits).containsExactly(0L, 0L, 0L, 250L, 750L, 1750L);
    assertThat(throttle.reserve("someone else")).isZero();
    throttle.succeeded("guesser");
    assertThat(throttle.reserve("guesser")).isZero();
  }

  @Test
  void attemptsMadeAtOnceAreRefusedPastTheLongestWait() throws Exception {
    for (int failure = 0; failure < 8; failure++) {
      throttle.failed("guesser");
    }
    assertThat(throttle.reserve("guesser")).hasSeconds(8);
    assertThatThrownBy(() -> throttle.reserve("guesser"))
        .hasMessageContaining("Too many failed logins");
  }
}
