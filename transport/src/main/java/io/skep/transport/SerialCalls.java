package io.skep.transport;

import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.util.ReferenceCountUtil;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;

/**
 * Answers a connection's requests in order, off the event loop. A request starts only when the
 * reply before it has left, so a client that sends without reading holds one reply at most.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Listeners take the outcomes.
abstract class SerialCalls extends ChannelInboundHandlerAdapter {
  private final Executor workers;

  // Both belong to the event loop.
  private final Queue<Object> waiting = new ArrayDeque<>();
  private boolean busy;

  SerialCalls(Executor workers) {
    this.workers = workers;
  }

  /** Runs on a worker, and returns what to write. */
  abstract Object answer(ChannelHandlerContext context, Object request) throws Exception;

  @Override
  public final void channelRead(ChannelHandlerContext context, Object request) {
    if (busy) {
      // Reading goes on until a request has to wait, so that a disconnect is seen during a call.
      waiting.add(request);
      context.channel().config().setAutoRead(false);
    } else {
      start(context, request);
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    waiting.forEach(ReferenceCountUtil::release);
    waiting.clear();
    context.fireChannelInactive();
  }

  private void start(ChannelHandlerContext context, Object request) {
    busy = true;
    ChannelFutureListener afterReply =
        written -> {
          if (written.isSuccess()) {
            startNext(context);
          } else {
            FaultHandler.raise(context, written.cause());
          }
        };
    workers.execute(
        () -> {
          try {
            Object reply = answer(context, request);
            context.writeAndFlush(reply, context.newPromise().addListener(afterReply));
          } catch (Throwable fault) {
            FaultHandler.raise(context, fault);
          } finally {
            ReferenceCountUtil.release(request);
          }
        });
  }

  private void startNext(ChannelHandlerContext context) {
    Object next = waiting.poll();
    if (next != null) {
      start(context, next);
    } else {
      busy = false;
      context.channel().config().setAutoRead(true);
    }
  }
}
