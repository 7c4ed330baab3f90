package io.skep.transport;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.Arrays;
import org.apache.thrift.TException;

/** Thrift's HTTP transport: each call is the body of a POST. */
public final class ThriftOverHttp implements HttpService {
  private final String path;
  private final ThriftService service;

  /** Serves at a path such as {@code cliservice}, with or without slashes around it. */
  public ThriftOverHttp(String path, ThriftService service) {
    this.path = trimSlashes(path);
    this.service = service;
  }

  @Override
  public Response answer(Request request) {
    if (!trimSlashes(request.path()).equals(path)) {
      return Response.text(404, "The service is at /" + path + "; add httpPath=" + path);
    }
    if (!request.method().equals("POST")) {
      return Response.text(405, "This is a Thrift service, which takes only POST");
    }
    byte[] call = request.body();
    try {
      if (!new MessageScanner(call.length).findEnd(Unpooled.wrappedBuffer(call))) {
        throw new BadRequestException("it ends too soon");
      }
      ByteBuf reply = Calls.answer(service.connect(request.client()).processor(), call);
      try {
        return new Response(200, "application/x-thrift", ByteBufUtil.getBytes(reply));
      } finally {
        reply.release();
      }
    } catch (BadRequestException | TException e) {
      return Response.text(400, "The body is not a Thrift call: " + e.getMessage());
    }
  }

  private static String trimSlashes(String path) {
    return String.join("/", Arrays.stream(path.split("/")).filter(s -> !s.isEmpty()).toList());
  }
}
