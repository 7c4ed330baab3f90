package io.skep.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.gson.Gson;
import io.skep.server.Services;
import io.skep.server.operation.ResultQuota;
import io.skep.server.operation.SessionManager;
import io.skep.server.operation.TrackedQuery;
import io.skep.transport.HttpService;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Routes the web port's requests. Users see their own statements and sessions; admins see all. */
public final class WebUi implements HttpService, AutoCloseable {
  private static final String CANCEL = "/api/cancel";

  private final Services services;
  private final SessionManager sessions;
  private final MetastoreHealth health;
  private final Views views;

  /** Built in the background, so that start-up does not wait for its classes. */
  private final CompletableFuture<Metrics> metrics;

  public WebUi(Services services, SessionManager sessions, ResultQuota results) {
    this.services = services;
    this.sessions = sessions;
    this.health = new MetastoreHealth(services.metastore().catalog());
    this.views = new Views(services, sessions, results, health);
    this.metrics =
        CompletableFuture.supplyAsync(
            () -> new Metrics(services, sessions, results, health),
            Thread.ofPlatform().name("skep-metrics").daemon()::start);
    services
        .queries()
        .onEnd(
            (query, outcome) -> {
              var _ = metrics.thenAccept(ready -> ready.record(query, outcome));
            });
  }

  @Override
  public boolean isPublic(String path) {
    return path.equals("/health") || path.equals("/ready");
  }

  @Override
  public Response answer(Request request) {
    String method = request.path().equals(CANCEL) ? "POST" : "GET";
    if (!request.method().equals(method)) {
      return Response.text(405, "This path takes only " + method);
    }
    String user = requireNonNullElse(request.client().user(), "anonymous");
    return switch (request.path()) {
      case "/" -> asset("index.html", "text/html");
      case "/app.css" -> asset("app.css", "text/css");
      case "/app.js" -> asset("app.js", "text/javascript");
      case "/icon.svg" -> asset("icon.svg", "image/svg+xml");
      case "/health" -> Response.text(200, "ok");
      case "/ready" -> readiness();
      case "/metrics" ->
          new Response(
              200,
              "text/plain; version=0.0.4; charset=utf-8",
              metrics.join().scrape().getBytes(UTF_8));
      case "/api/overview" -> json(views.overview(user));
      case "/api/queries" -> json(views.queries(user));
      case "/api/query" -> withQuery(request, user, query -> json(Views.detail(query)));
      case "/api/sessions" -> json(views.sessions(user));
      case "/api/settings" -> json(views.settings());
      case CANCEL ->
          withQuery(
              request,
              user,
              query -> {
                query.cancel("The query was canceled in the web UI by " + user);
                return Response.text(200, "canceled");
              });
      default -> Response.text(404, "There is no such page");
    };
  }

  @Override
  public void close() {
    metrics.join().close();
  }

  private Response readiness() {
    if (sessions.isDraining()) {
      return Response.text(503, "stopping");
    }
    return health.check().up()
        ? Response.text(200, "ready")
        : Response.text(503, "the metastore does not answer");
  }

  private Response withQuery(
      Request request, String user, Function<TrackedQuery, Response> action) {
    return request.query().getOrDefault("id", List.of()).stream()
        .findFirst()
        .flatMap(services.queries()::find)
        .filter(query -> services.visibleTo(user).test(query.caller()))
        .map(action)
        .orElseGet(() -> Response.text(404, "No such query is running or remembered"));
  }

  private static Response json(Object view) {
    return new Response(200, "application/json", new Gson().toJson(view).getBytes(UTF_8));
  }

  private static Response asset(String name, String type) {
    try (InputStream in = requireNonNull(WebUi.class.getResourceAsStream(name))) {
      return new Response(200, type + "; charset=utf-8", in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
