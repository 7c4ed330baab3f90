package io.skep.transport;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.MessageToMessageCodec;
import java.util.List;
import javax.security.sasl.SaslException;
import javax.security.sasl.SaslServer;

/** Signs or encrypts each frame, as Kerberos's auth-int and auth-conf ask. */
final class SaslProtection extends MessageToMessageCodec<ByteBuf, ByteBuf> {
  private final SaslServer sasl;

  SaslProtection(SaslServer sasl) {
    this.sasl = sasl;
  }

  @Override
  protected void encode(ChannelHandlerContext context, ByteBuf frame, List<Object> out)
      throws SaslException {
    byte[] bytes = ByteBufUtil.getBytes(frame);
    out.add(Unpooled.wrappedBuffer(sasl.wrap(bytes, 0, bytes.length)));
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf frame, List<Object> out) {
    byte[] bytes = ByteBufUtil.getBytes(frame);
    try {
      out.add(Unpooled.wrappedBuffer(sasl.unwrap(bytes, 0, bytes.length)));
    } catch (SaslException e) {
      throw new BadRequestException("a frame fails Kerberos's integrity check");
    }
  }
}
