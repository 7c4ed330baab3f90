package io.skep.transport;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.DecoderException;
import io.skep.core.settings.Settings;
import io.skep.thrift.cli.TCLIService;
import io.skep.transport.security.Security;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.ArrayList;
import java.util.List;

/** Feeds bytes to the decoders of a Thrift port, with no socket. It needs this package's access. */
public final class FramingTarget {
  private static final Endpoint ENDPOINT =
      new Endpoint("SQL", "127.0.0.1", 0, 1 << 20, Security.forSql(Settings.DEFAULTS));

  /** Decodes each call's arguments, and answers nothing. */
  private static final TCLIService.Processor<TCLIService.Iface> SERVICE =
      new TCLIService.Processor<>(
          (TCLIService.Iface)
              java.lang.reflect.Proxy.newProxyInstance(
                  FramingTarget.class.getClassLoader(),
                  new Class<?>[] {TCLIService.Iface.class},
                  (_, _, _) -> null));

  private FramingTarget() {}

  public static void read(byte[] bytes) {
    EmbeddedChannel channel =
        new EmbeddedChannel(
            new ProtocolDetector(
                ENDPOINT, _ -> new ThriftService.Connection(SERVICE), Runnable::run)) {
          @Override
          protected SocketAddress remoteAddress0() {
            return new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
          }
        };
    List<Throwable> faults = new ArrayList<>();
    channel
        .pipeline()
        .addLast(
            new ChannelInboundHandlerAdapter() {
              @Override
              public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
                faults.add(fault);
              }
            });
    int half = bytes.length / 2;
    channel.writeInbound(Unpooled.copiedBuffer(bytes, 0, half));
    if (channel.isOpen() && faults.isEmpty()) {
      channel.writeInbound(Unpooled.copiedBuffer(bytes, half, bytes.length - half));
    }
    channel.finishAndReleaseAll();
    // The first fault closes a real connection. It must be a refusal that names its cause.
    if (!faults.isEmpty() && !isRefusal(faults.getFirst())) {
      throw new AssertionError("A decoder failed", faults.getFirst());
    }
  }

  private static boolean isRefusal(Throwable fault) {
    return fault instanceof DecoderException
        && (fault.getCause() == null || fault instanceof BadRequestException);
  }
}
