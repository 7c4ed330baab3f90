package io.skep.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.skep.transport.security.LoginException;
import io.skep.transport.security.SaslLogin;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import javax.security.sasl.SaslServer;
import org.jspecify.annotations.Nullable;

/** Thrift's SASL negotiation: messages of a status, a length and a token, until COMPLETE or BAD. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes the channel by itself.
final class SaslHandshake extends ByteToMessageDecoder {
  static final int START = 1;
  private static final int OK = 2;
  private static final int BAD = 3;
  private static final int COMPLETE = 5;

  /** Room for the largest Kerberos tickets. */
  static final int MAX_BYTES_BEFORE_LOGIN = 128 << 10;

  private static final int HEADER_BYTES = 5;

  private final Endpoint endpoint;
  private final ThriftService service;
  private final Executor workers;
  private @Nullable SaslLogin login;
  private boolean checking;

  SaslHandshake(Endpoint endpoint, ThriftService service, Executor workers) {
    this.endpoint = endpoint;
    this.service = service;
    this.workers = workers;
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
    if (checking && in.readableBytes() > MAX_BYTES_BEFORE_LOGIN) {
      throw new BadRequestException("the client does not wait for its login to be answered");
    }
    if (checking || in.readableBytes() < HEADER_BYTES) {
      return;
    }
    int status = in.getByte(in.readerIndex());
    long length = in.getUnsignedInt(in.readerIndex() + 1);
    if (login == null ? status != START : status != OK && status != COMPLETE) {
      throw new BadRequestException("the client broke off the SASL login with status " + status);
    }
    if (length > MAX_BYTES_BEFORE_LOGIN) {
      throw new BadRequestException(
          "a SASL message of %d bytes is over the limit of %d"
              .formatted(length, MAX_BYTES_BEFORE_LOGIN));
    }
    if (in.readableBytes() - HEADER_BYTES >= length) {
      byte[] token = new byte[(int) length];
      in.skipBytes(HEADER_BYTES).readBytes(token);
      accept(context, token);
    }
  }

  private void accept(ChannelHandlerContext context, byte[] token) {
    if (login == null) {
      try {
        login =
            endpoint.security().sasl(new String(token, UTF_8), ProtocolDetector.address(context));
      } catch (LoginException e) {
        refuse(context, e);
      }
      return;
    }
    SaslLogin current = login;
    checking = true;
    workers.execute(
        () -> {
          try {
            SaslLogin.Step step = current.respond(token);
            context.executor().execute(() -> proceed(context, step));
          } catch (LoginException e) {
            context.executor().execute(() -> refuse(context, e));
          } catch (RuntimeException e) {
            FaultHandler.raise(context, e);
          }
        });
  }

  private void proceed(ChannelHandlerContext context, SaslLogin.Step step) {
    if (!context.channel().isActive()) {
      return;
    }
    switch (step) {
      case SaslLogin.Challenge challenge -> {
        checking = false;
        send(context, OK, challenge.token());
      }
      case SaslLogin.Success success -> {
        send(context, COMPLETE, new byte[0]);
        ProtocolDetector.replace(context, handlers(context, success));
      }
    }
  }

  private List<ChannelHandler> handlers(ChannelHandlerContext context, SaslLogin.Success success) {
    List<ChannelHandler> handlers = new ArrayList<>();
    handlers.add(new FrameCodec(endpoint.maxMessageBytes()));
    SaslServer protection = success.protection();
    if (protection != null) {
      handlers.add(new SaslProtection(protection));
    }
    handlers.add(new MessageDecoder(endpoint.maxMessageBytes()));
    Client client = new Client(ProtocolDetector.address(context), success.user(), true);
    handlers.add(new ThriftCalls(service, client, workers));
    return handlers;
  }

  private static void refuse(ChannelHandlerContext context, LoginException refusal) {
    String reason = requireNonNull(refusal.getMessage());
    send(context, BAD, reason.getBytes(UTF_8));
    FaultHandler.raise(context, new BadRequestException(reason));
  }

  private static void send(ChannelHandlerContext context, int status, byte[] token) {
    context.writeAndFlush(
        Unpooled.buffer().writeByte(status).writeInt(token.length).writeBytes(token));
  }
}
