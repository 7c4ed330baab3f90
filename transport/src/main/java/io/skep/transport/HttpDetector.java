package io.skep.transport;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;

/** Turns away a binary client at once; HTTP's decoder would wait for the end of its line. */
final class HttpDetector extends ByteToMessageDecoder {
  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
    byte first = in.getByte(in.readerIndex());
    if (first < 'A' || first > 'Z') {
      throw new BadRequestException(
          "this port takes HTTP; check transportMode=http and ssl in the client's URL");
    }
    context.pipeline().remove(this);
  }
}
