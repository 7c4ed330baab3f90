package io.skep.transport;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import org.apache.thrift.TConfiguration;
import org.apache.thrift.TException;
import org.apache.thrift.TProcessor;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TProtocolException;
import org.apache.thrift.transport.TEndpointTransport;
import org.apache.thrift.transport.TMemoryInputTransport;
import org.apache.thrift.transport.TTransportException;

/** Runs one Thrift call, from the bytes of its request to the bytes of its reply. */
final class Calls {
  /** Sizes have been checked by then, against the endpoint's limit. */
  private static final TConfiguration UNLIMITED =
      TConfiguration.custom().setMaxMessageSize(Integer.MAX_VALUE).build();

  private Calls() {}

  /** The reply, which is empty for a one-way call. The caller releases it. */
  static ByteBuf answer(TProcessor processor, byte[] request) throws TException {
    ByteBuf reply = ByteBufAllocator.DEFAULT.ioBuffer();
    try {
      processor.process(
          new TBinaryProtocol(new TMemoryInputTransport(UNLIMITED, request)),
          new TBinaryProtocol(new ReplyTransport(reply)));
      return reply.retain();
    } catch (TTransportException | TProtocolException e) {
      // Both transports are in memory, so only the request's own bytes can be at fault.
      throw new BadRequestException("the call is not valid Thrift");
    } finally {
      reply.release();
    }
  }

  private static final class ReplyTransport extends TEndpointTransport {
    private final ByteBuf reply;

    ReplyTransport(ByteBuf reply) throws TTransportException {
      super(UNLIMITED);
      this.reply = reply;
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      if (length > reply.writableBytes()) {
        // Doubling, since Netty grows a large buffer in steps of a fixed size.
        reply.ensureWritable(
            Math.max(length, Math.min(reply.capacity(), reply.maxWritableBytes())));
      }
      reply.writeBytes(bytes, start, length);
    }

    @Override
    public int read(byte[] bytes, int start, int length) {
      throw new UnsupportedOperationException("A reply is only written");
    }

    @Override
    public boolean isOpen() {
      return true;
    }

    @Override
    public void open() {}

    @Override
    public void close() {}
  }
}
