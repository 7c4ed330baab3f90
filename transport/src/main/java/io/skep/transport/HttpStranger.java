package io.skep.transport;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.LastHttpContent;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Bounds what an HTTP connection may hold until one of its requests has logged in. A login travels
 * with a request, so a large first one must be let in, but only a few of them at a time.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes the channel by itself.
final class HttpStranger extends ChannelDuplexHandler {
  static final int MAX_LARGE_REQUESTS = 4;

  private final Semaphore largeRequests;
  private volatile boolean admitted;

  // These belong to the event loop.
  private @Nullable Future<?> deadline;
  private long bodyBytes;
  private boolean holdsPermit;

  /** The permits are shared by a port's connections. */
  HttpStranger(Semaphore largeRequests) {
    this.largeRequests = largeRequests;
  }

  void admit() {
    admitted = true;
  }

  @Override
  public void channelActive(ChannelHandlerContext context) {
    awaitRequest(context);
    context.fireChannelActive();
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (message instanceof HttpContent part) {
      bodyBytes += part.content().readableBytes();
      if (!admitted && !holdsPermit && bodyBytes > SaslHandshake.MAX_BYTES_BEFORE_LOGIN) {
        holdsPermit = largeRequests.tryAcquire();
        if (!holdsPermit) {
          part.release();
          throw new BadRequestException("too many large requests have not logged in yet");
        }
      }
      bodyBytes = part instanceof LastHttpContent ? 0 : bodyBytes;
    }
    context.fireChannelRead(message);
  }

  @Override
  public void write(ChannelHandlerContext context, Object reply, ChannelPromise promise) {
    // Another request may be arriving behind the one that is answered.
    if (bodyBytes == 0) {
      letGo();
      awaitRequest(context);
    }
    context.write(reply, promise);
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    letGo();
    context.fireChannelInactive();
  }

  private void awaitRequest(ChannelHandlerContext context) {
    Runnable expire =
        () -> {
          if (!admitted) {
            context.close();
          }
        };
    if (!admitted) {
      deadline =
          context.executor().schedule(expire, ProtocolDetector.LOGIN_SECONDS, TimeUnit.SECONDS);
    }
  }

  private void letGo() {
    if (deadline != null) {
      deadline.cancel(false);
    }
    if (holdsPermit) {
      holdsPermit = false;
      largeRequests.release();
    }
  }
}
