package io.skep.transport;

import static io.netty.handler.codec.http.HttpHeaderNames.CACHE_CONTROL;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_SECURITY_POLICY;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_TYPE;
import static io.netty.handler.codec.http.HttpHeaderNames.HOST;
import static io.netty.handler.codec.http.HttpHeaderNames.ORIGIN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.skep.transport.HttpService.Request;
import io.skep.transport.HttpService.Response;
import io.skep.transport.security.LoginException;
import io.skep.transport.security.Security;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Checks where an HTTP request comes from and who sent it, then hands it to the service. */
final class HttpCalls extends SerialCalls {
  private static final Logger LOG = LoggerFactory.getLogger(HttpCalls.class);

  private final Endpoint endpoint;
  private final HttpService service;
  private final HttpStranger stranger;

  private HttpCalls(
      Endpoint endpoint, HttpService service, HttpStranger stranger, Executor workers) {
    super(workers);
    this.stranger = stranger;
    this.endpoint = endpoint;
    this.service = service;
  }

  static void install(
      ChannelPipeline pipeline,
      Endpoint endpoint,
      HttpService service,
      Executor workers,
      Semaphore largeRequests) {
    HttpStranger stranger = new HttpStranger(largeRequests);
    if (!endpoint.security().requiresLogin()) {
      stranger.admit();
    }
    pipeline.addLast(
        new HttpDetector(),
        new HttpServerCodec(
            new HttpDecoderConfig().setMaxHeaderSize(SaslHandshake.MAX_BYTES_BEFORE_LOGIN)),
        new HttpServerKeepAliveHandler(),
        stranger,
        new HttpObjectAggregator(endpoint.maxMessageBytes()),
        new HttpCalls(endpoint, service, stranger, workers));
  }

  @Override
  FullHttpResponse answer(ChannelHandlerContext context, Object message) {
    FullHttpRequest request = (FullHttpRequest) message;
    if (request.decoderResult().isFailure()) {
      throw new BadRequestException("the request is not HTTP, or its headers are too long");
    }
    HttpHeaders headers = new DefaultHttpHeaders();
    Response response = respond(request, ProtocolDetector.address(context), headers);
    FullHttpResponse reply =
        new DefaultFullHttpResponse(
            HttpVersion.HTTP_1_1, status(response), Unpooled.wrappedBuffer(response.body()));
    reply
        .headers()
        .add(headers)
        .set(CONTENT_TYPE, response.contentType())
        .set(CACHE_CONTROL, "no-store")
        .set(CONTENT_SECURITY_POLICY, "default-src 'self'; frame-ancestors 'none'")
        .set("x-content-type-options", "nosniff");
    HttpUtil.setContentLength(reply, response.body().length);
    return reply;
  }

  /** A refusal's cause goes in the status line too, which is all that most clients show. */
  private static HttpResponseStatus status(Response response) {
    HttpResponseStatus status = HttpResponseStatus.valueOf(response.status());
    if (!status.equals(HttpResponseStatus.UNAUTHORIZED)
        && !status.equals(HttpResponseStatus.FORBIDDEN)) {
      return status;
    }
    return new HttpResponseStatus(
        status.code(), new String(response.body(), UTF_8).strip().replaceAll("[^ -~]", "?"));
  }

  private Response respond(FullHttpRequest request, InetAddress address, HttpHeaders replyHeaders) {
    QueryStringDecoder target = new QueryStringDecoder(request.uri());
    String path;
    Map<String, List<String>> query;
    try {
      path = target.path();
      query = target.parameters();
    } catch (IllegalArgumentException e) {
      return Response.text(400, "The URL has a malformed escape");
    }
    String user = null;
    if (!service.isPublic(path)) {
      Security security = endpoint.security();
      HttpHeaders headers = request.headers();
      Optional<String> foreign =
          security.sites().refusal(endpoint.host(), headers.get(HOST), headers.get(ORIGIN));
      if (foreign.isPresent()) {
        LOG.warn(
            "Refused a request to the {} port from {}: {}",
            endpoint.name(),
            address,
            foreign.get());
        return Response.text(403, foreign.get());
      }
      try {
        user = security.httpLogin().identify(headers, address, replyHeaders).orElse(null);
        stranger.admit();
      } catch (LoginException e) {
        // A request with no credentials is how a client asks which it should send.
        if (headers.contains(HttpHeaderNames.AUTHORIZATION)) {
          LOG.warn(
              "Refused a request to the {} port from {}: {}",
              endpoint.name(),
              address,
              e.getMessage());
        }
        return Response.text(401, requireNonNull(e.getMessage()));
      }
    }
    return service.answer(
        new Request(
            new Client(address, user, false),
            request.method().name(),
            path,
            query,
            ByteBufUtil.getBytes(request.content())));
  }
}
