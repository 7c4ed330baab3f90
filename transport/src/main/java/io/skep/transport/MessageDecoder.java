package io.skep.transport;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;

/** Cuts a stream of bytes into whole, well-formed Thrift messages. */
final class MessageDecoder extends ByteToMessageDecoder {
  private final int maxBytes;
  private MessageScanner scanner;

  MessageDecoder(int maxBytes) {
    this.maxBytes = maxBytes;
    this.scanner = new MessageScanner(maxBytes);
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
    if (scanner.findEnd(in)) {
      byte[] message = new byte[scanner.length()];
      in.readBytes(message);
      out.add(message);
      scanner = new MessageScanner(maxBytes);
    }
  }
}
