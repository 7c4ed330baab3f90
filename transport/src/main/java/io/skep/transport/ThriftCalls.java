package io.skep.transport;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import java.util.concurrent.Executor;
import org.apache.thrift.TException;

/** Hands a binary connection's messages to the service. */
final class ThriftCalls extends SerialCalls {
  private final ThriftService.Connection connection;
  private final Executor workers;

  ThriftCalls(ThriftService service, Client client, Executor workers) {
    super(workers);
    this.connection = service.connect(client);
    this.workers = workers;
  }

  @Override
  ByteBuf answer(ChannelHandlerContext context, Object request) throws TException {
    return Calls.answer(connection.processor(), (byte[]) request);
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    workers.execute(connection.onDisconnect());
    super.channelInactive(context);
  }
}
