package io.skep.transport;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TMessage;
import org.apache.thrift.protocol.TMessageType;

/** Answers the first call of a client that has skipped the login, so that it can say why. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes the channel by itself.
final class LoginRequired extends SimpleChannelInboundHandler<byte[]> {
  private static final String CAUSE =
      "Authentication is on, so NOSASL is refused: connect with SASL and a user's credentials";

  @Override
  protected void channelRead0(ChannelHandlerContext context, byte[] request) throws TException {
    context.writeAndFlush(
        Calls.answer(
            (in, out) -> {
              TMessage call = in.readMessageBegin();
              out.writeMessageBegin(new TMessage(call.name, TMessageType.EXCEPTION, call.seqid));
              new TApplicationException(CAUSE).write(out);
              out.writeMessageEnd();
            },
            request));
    throw new BadRequestException(CAUSE);
  }
}
