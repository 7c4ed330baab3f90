package io.skep.transport;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Tells from a connection's first bytes how the client speaks, and sets up the rest. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes the channel by itself.
final class ProtocolDetector extends ByteToMessageDecoder {
  private static final int BINARY_PROTOCOL = 0x80;
  private static final int COMPACT_PROTOCOL = 0x82;
  private static final int TLS_HANDSHAKE = 0x16;

  /** No first message of any kind is shorter than a frame's length and one byte more. */
  private static final int PREFIX_BYTES = 5;

  static final long LOGIN_SECONDS = 30;

  private final Endpoint endpoint;
  private final ThriftService service;
  private final Executor workers;

  ProtocolDetector(Endpoint endpoint, ThriftService service, Executor workers) {
    this.endpoint = endpoint;
    this.service = service;
    this.workers = workers;
  }

  @Override
  public void channelActive(ChannelHandlerContext context) throws Exception {
    if (endpoint.security().requiresLogin()) {
      var pipeline = context.pipeline();
      Runnable expire =
          () -> {
            if (pipeline.get(ThriftCalls.class) == null) {
              pipeline.fireExceptionCaught(
                  new BadRequestException("no login within " + LOGIN_SECONDS + " seconds"));
            }
          };
      var deadline = context.executor().schedule(expire, LOGIN_SECONDS, TimeUnit.SECONDS);
      context.channel().closeFuture().addListener(_ -> deadline.cancel(false));
    }
    super.channelActive(context);
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
    if (in.readableBytes() < PREFIX_BYTES) {
      return;
    }
    int first = in.getUnsignedByte(in.readerIndex());
    int fifth = in.getUnsignedByte(in.readerIndex() + 4);
    if (first == SaslHandshake.START) {
      replace(context, List.of(new SaslHandshake(endpoint, service, workers)));
    } else if (first == COMPACT_PROTOCOL || (first == 0 && fifth == COMPACT_PROTOCOL)) {
      throw new BadRequestException("the client uses Thrift's compact protocol, not the binary");
    } else if (first == BINARY_PROTOCOL || first == 0 || fifth == BINARY_PROTOCOL) {
      serveWithoutSasl(context, first != BINARY_PROTOCOL && fifth == BINARY_PROTOCOL);
    } else if (first == TLS_HANDSHAKE) {
      throw new BadRequestException("the client uses TLS, which is off for this port");
    } else if (in.toString(in.readerIndex(), PREFIX_BYTES, US_ASCII).matches("GET /|POST |HEAD ")) {
      in.skipBytes(in.readableBytes());
      explainToHttpClient(context);
      throw new BadRequestException("the client uses HTTP, but this port takes binary Thrift");
    } else {
      throw new BadRequestException("neither SASL nor Thrift begins with 0x%02x".formatted(first));
    }
  }

  private void serveWithoutSasl(ChannelHandlerContext context, boolean framed) {
    List<ChannelHandler> handlers = new ArrayList<>();
    boolean refused = endpoint.security().requiresLogin();
    int limit = refused ? SaslHandshake.MAX_BYTES_BEFORE_LOGIN : endpoint.maxMessageBytes();
    if (framed) {
      handlers.add(new FrameCodec(limit));
    }
    handlers.add(new MessageDecoder(limit));
    handlers.add(
        refused
            ? new LoginRequired()
            : new ThriftCalls(service, new Client(address(context), null, true), workers));
    replace(context, handlers);
  }

  private void explainToHttpClient(ChannelHandlerContext context) {
    String reply =
        "HTTP/1.1 400 Bad Request\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
            + "This is Skep's %s port, which takes binary Thrift and not HTTP.\n"
                .formatted(endpoint.name());
    context.writeAndFlush(Unpooled.copiedBuffer(reply, US_ASCII));
  }

  static InetAddress address(ChannelHandlerContext context) {
    return ((InetSocketAddress) context.channel().remoteAddress()).getAddress();
  }

  /** Puts handlers in the place of a decoder, which hands them the bytes that it has not read. */
  static void replace(ChannelHandlerContext context, List<ChannelHandler> handlers) {
    for (ChannelHandler handler : handlers.reversed()) {
      context.pipeline().addAfter(context.name(), null, handler);
    }
    context.pipeline().remove(context.handler());
  }
}
