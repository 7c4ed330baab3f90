package io.skep.transport;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.CombinedChannelDuplexHandler;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.LengthFieldPrepender;
import java.util.List;

/** Frames that begin with their length, as SASL and Thrift's framed transport send them. */
final class FrameCodec
    extends CombinedChannelDuplexHandler<ByteToMessageDecoder, LengthFieldPrepender> {
  FrameCodec(int maxBytes) {
    super(new Decoder(maxBytes), new LengthFieldPrepender(Integer.BYTES));
  }

  private static final class Decoder extends ByteToMessageDecoder {
    private final int maxBytes;

    Decoder(int maxBytes) {
      this.maxBytes = maxBytes;
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
      if (in.readableBytes() < Integer.BYTES) {
        return;
      }
      long length = in.getUnsignedInt(in.readerIndex());
      if (length > maxBytes) {
        throw new BadRequestException(
            "a frame of %d bytes is over the limit of %d".formatted(length, maxBytes));
      }
      if (in.readableBytes() - Integer.BYTES >= length) {
        out.add(in.skipBytes(Integer.BYTES).readRetainedSlice((int) length));
      }
    }
  }
}
