package io.skep.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.DefaultLastHttpContent;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class HttpStrangerTest {
  private final Semaphore largeRequests = new Semaphore(1);

  @Test
  void letsInOnlySoManyLargeRequestsAtATime() {
    EmbeddedChannel first = connect(false);
    first.writeInbound(largePart());
    assertThatThrownBy(() -> connect(false).writeInbound(largePart()))
        .hasMessageContaining("have not logged in");
    assertThat(
            connect(false)
                .writeInbound(new DefaultLastHttpContent(Unpooled.wrappedBuffer(new byte[100]))))
        .isTrue();
    assertThat(connect(true).writeInbound(largePart())).isTrue();

    first.writeOutbound("the reply to an earlier request");
    assertThat(largeRequests.availablePermits()).isZero();
    first.writeInbound(new DefaultLastHttpContent());
    first.writeOutbound("the reply");
    EmbeddedChannel second = connect(false);
    assertThat(second.writeInbound(largePart())).isTrue();
    second.finishAndReleaseAll();
    assertThat(largeRequests.availablePermits()).isOne();
  }

  @Test
  void closesAnIdleConnectionUnlessItHasLoggedIn() {
    EmbeddedChannel stranger = connect(false);
    EmbeddedChannel user = connect(false);
    user.pipeline().get(HttpStranger.class).admit();
    for (EmbeddedChannel channel : List.of(stranger, user)) {
      channel.advanceTimeBy(ProtocolDetector.LOGIN_SECONDS + 1, TimeUnit.SECONDS);
      channel.runPendingTasks();
    }
    assertThat(stranger.isOpen()).isFalse();
    assertThat(user.isOpen()).isTrue();
  }

  private EmbeddedChannel connect(boolean admitted) {
    HttpStranger stranger = new HttpStranger(largeRequests);
    if (admitted) {
      stranger.admit();
    }
    return new EmbeddedChannel(stranger);
  }

  private static DefaultHttpContent largePart() {
    return new DefaultHttpContent(
        Unpooled.wrappedBuffer(new byte[SaslHandshake.MAX_BYTES_BEFORE_LOGIN + 1]));
  }
}
