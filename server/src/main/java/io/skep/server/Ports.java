package io.skep.server;

import io.netty.util.NetUtil;
import io.skep.core.catalog.Database;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Setting;
import io.skep.core.settings.Settings;
import io.skep.server.thrift.ThriftSettings;
import io.skep.server.web.WebSettings;
import io.skep.server.web.WebUi;
import io.skep.transport.Endpoint;
import io.skep.transport.Listener;
import io.skep.transport.ThriftOverHttp;
import io.skep.transport.ThriftService;
import io.skep.transport.security.Security;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Where a server listens.
 *
 * @param jdbcUrls the binary port's, then the HTTP port's, of those that are on
 */
public record Ports(List<String> jdbcUrls, Optional<String> webUrl) {
  private static final int WEB_MESSAGE_BYTES = 64 << 10;

  static Ports open(
      Settings settings,
      Security security,
      ThriftService service,
      Supplier<WebUi> webUi,
      Parts parts) {
    String host = settings.get(ThriftSettings.HOST);
    String mode = settings.get(ThriftSettings.TRANSPORT_MODE);
    int maxBytes = Math.clamp(settings.get(ThriftSettings.MAX_MESSAGE), 1, Integer.MAX_VALUE);
    String options = security.tls().isPresent() ? ";ssl=true" : "";
    List<String> jdbcUrls = new ArrayList<>();
    if (!mode.equals("http")) {
      Listener binary =
          listen(
              ThriftSettings.PORT,
              settings,
              port ->
                  Listener.thrift(new Endpoint("SQL", host, port, maxBytes, security), service));
      jdbcUrls.add(jdbcUrl(host, parts.add(binary)) + options);
    }
    if (!mode.equals("binary")) {
      String path = settings.get(ThriftSettings.HTTP_PATH);
      Listener http =
          listen(
              ThriftSettings.HTTP_PORT,
              settings,
              port ->
                  Listener.http(
                      new Endpoint("HTTP", host, port, maxBytes, security),
                      new ThriftOverHttp(path, service)));
      jdbcUrls.add(
          jdbcUrl(host, parts.add(http)) + ";transportMode=http;httpPath=" + path + options);
    }
    Optional<String> webUrl =
        settings.get(WebSettings.PORT) > 0
            ? Optional.of(
                openWebUi(settings, security.forWebUi(settings), parts.add(webUi.get()), parts))
            : Optional.empty();
    return new Ports(List.copyOf(jdbcUrls), webUrl);
  }

  private static String openWebUi(Settings settings, Security security, WebUi webUi, Parts parts) {
    String host = settings.get(WebSettings.HOST);
    Listener listener =
        listen(
            WebSettings.PORT,
            settings,
            port ->
                Listener.http(
                    new Endpoint("web UI", host, port, WEB_MESSAGE_BYTES, security), webUi));
    return (security.tls().isPresent() ? "https://" : "http://")
        + authority(host, parts.add(listener))
        + "/";
  }

  private static Listener listen(
      Setting<Integer> port, Settings settings, IntFunction<Listener> open) {
    try {
      return open.apply(settings.get(port));
    } catch (SkepException e) {
      throw e.code() == ErrorCode.IO_ERROR
          ? new SkepException(e.code(), e.getMessage() + ". Choose another with " + port.key(), e)
          : e;
    } catch (IllegalArgumentException e) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING, port.key() + " must be from 0 to 65535", e);
    }
  }

  private static String jdbcUrl(String host, Listener listener) {
    return "jdbc:hive2://" + authority(host, listener) + "/" + Database.DEFAULT_NAME;
  }

  private static String authority(String host, Listener listener) {
    boolean everywhere = host.equals("0.0.0.0") || host.equals("::");
    return NetUtil.toSocketAddressString(everywhere ? "localhost" : host, listener.port());
  }
}
