package io.skep.transport;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.Workers;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** An open port, with the threads that serve it. */
public final class Listener implements AutoCloseable {
  private static final int BACKLOG = 4096;
  private static final int MAX_EVENT_LOOPS = 8;

  private final EventLoopGroup eventLoops;
  private final ExecutorService workers;
  private final Channel socket;

  private Listener(EventLoopGroup eventLoops, ExecutorService workers, Channel socket) {
    this.eventLoops = eventLoops;
    this.workers = workers;
    this.socket = socket;
  }

  /** Serves Thrift's binary protocol: with SASL, framed or bare, as each client chooses. */
  public static Listener thrift(Endpoint endpoint, ThriftService service) {
    return open(
        endpoint,
        (pipeline, workers) -> pipeline.addLast(new ProtocolDetector(endpoint, service, workers)));
  }

  /** Serves HTTP, refusing requests that another site's page could have made. */
  public static Listener http(Endpoint endpoint, HttpService service) {
    Semaphore largeRequests = new Semaphore(HttpStranger.MAX_LARGE_REQUESTS);
    return open(
        endpoint,
        (pipeline, workers) ->
            HttpCalls.install(pipeline, endpoint, service, workers, largeRequests));
  }

  private static Listener open(Endpoint endpoint, BiConsumer<ChannelPipeline, Executor> protocol) {
    InetAddress address = endpoint.security().bindAddress(endpoint.name(), endpoint.host());
    String threads = "skep-" + endpoint.name().toLowerCase(Locale.ROOT).replace(' ', '-');
    EventLoopGroup eventLoops =
        new MultiThreadIoEventLoopGroup(
            Math.clamp(Runtime.getRuntime().availableProcessors() / 2, 1, MAX_EVENT_LOOPS),
            new DefaultThreadFactory(threads + "-io", true),
            NioIoHandler.newFactory());
    // A connection has one call at a time, which bounds the workers.
    ExecutorService workers = Workers.pool(threads);
    ChannelFuture bound =
        new ServerBootstrap()
            .group(eventLoops)
            .channel(NioServerSocketChannel.class)
            .option(ChannelOption.SO_BACKLOG, BACKLOG)
            .childOption(ChannelOption.TCP_NODELAY, true)
            .childOption(ChannelOption.SO_KEEPALIVE, true)
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel channel) {
                    ChannelPipeline pipeline = channel.pipeline();
                    endpoint
                        .security()
                        .tls()
                        .ifPresent(tls -> pipeline.addLast(tls.newHandler(channel.alloc())));
                    protocol.accept(pipeline, workers);
                    pipeline.addLast(new FaultHandler(endpoint.name()));
                  }
                })
            .bind(address, endpoint.port())
            .awaitUninterruptibly();
    Listener listener = new Listener(eventLoops, workers, bound.channel());
    if (!bound.isSuccess()) {
      listener.close();
      throw new SkepException(
          ErrorCode.IO_ERROR,
          "The %s port cannot listen on %s:%d: %s"
              .formatted(
                  endpoint.name(), endpoint.host(), endpoint.port(), bound.cause().getMessage()),
          bound.cause());
    }
    return listener;
  }

  public int port() {
    return ((InetSocketAddress) socket.localAddress()).getPort();
  }

  /** Closes the port and every connection, and waits briefly for the calls in progress. */
  @Override
  public void close() {
    eventLoops.shutdownGracefully(0, 5, TimeUnit.SECONDS).awaitUninterruptibly();
    workers.shutdown();
    try {
      if (!workers.awaitTermination(5, TimeUnit.SECONDS)) {
        workers.shutdownNow();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
