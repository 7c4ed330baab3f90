package io.skep.transport;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.ssl.NotSslRecordException;
import java.io.IOException;
import java.net.SocketAddress;
import javax.net.ssl.SSLException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Ends a connection that has gone wrong, with one log line that says why. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do if closing fails.
final class FaultHandler extends ChannelInboundHandlerAdapter {
  private static final Logger LOG = LoggerFactory.getLogger(FaultHandler.class);

  private final String port;
  private boolean reported;

  FaultHandler(String port) {
    this.port = port;
  }

  /** Reports a fault from any thread. Once the client has gone, there is nothing left to end. */
  static void raise(ChannelHandlerContext context, Throwable fault) {
    if (context.channel().isActive()) {
      context
          .executor()
          .execute(
              () -> {
                if (context.channel().isActive()) {
                  context.fireExceptionCaught(fault);
                }
              });
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    if (!reported) {
      reported = true;
      report(context.channel().remoteAddress(), fault);
    }
    context.close();
  }

  private void report(SocketAddress client, Throwable fault) {
    String line = "Closed the {} connection from {}: {}";
    Throwable cause =
        fault instanceof DecoderException && fault.getCause() != null ? fault.getCause() : fault;
    switch (cause) {
      // Netty's own message may hold the bytes that were sent, and so a password.
      case NotSslRecordException _ ->
          LOG.warn(line, port, client, "the port needs TLS; add ssl=true to the URL");
      case DecoderException _, SSLException _ -> LOG.warn(line, port, client, cause.getMessage());
      case IOException _ -> LOG.debug(line, port, client, cause.getMessage());
      default -> LOG.error(line, port, client, "internal error", cause);
    }
  }
}
