package io.skep.jdbc.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.sql.SQLException;
import java.util.Base64;
import java.util.Map;
import java.util.StringJoiner;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLSocketFactory;
import org.apache.thrift.transport.TTransportException;
import org.jspecify.annotations.Nullable;

/** The HTTP transport: each call is one POST. A cookie stands in for the login after the first. */
final class HttpLink extends Link {
  private final ConnectionUrl url;
  private final URL endpoint;
  private final @Nullable SSLSocketFactory sockets;
  private final @Nullable KerberosLogin kerberos;
  private final Map<String, String> cookies;
  private final ByteArrayOutputStream request = new ByteArrayOutputStream();
  private InputStream reply = new ByteArrayInputStream(new byte[0]);
  private int timeoutMillis;

  HttpLink(ConnectionUrl url, InetSocketAddress server, int timeoutMillis)
      throws SQLException, IOException {
    this.url = url;
    this.timeoutMillis = timeoutMillis;
    String host = server.getHostString();
    String path = "/" + url.option("httpPath", "cliservice").replaceFirst("^/", "");
    String scheme = Tls.isOn(url) ? "https" : "http";
    try {
      endpoint = new URI(scheme, null, host, server.getPort(), path, null, null).toURL();
    } catch (URISyntaxException e) {
      throw new IOException(e.getReason(), e);
    }
    sockets = Tls.isOn(url) ? Tls.sockets(url) : null;
    kerberos = KerberosLogin.isOn(url) ? new KerberosLogin(url, host) : null;
    cookies = url.optionsUnder("http.cookie.");
  }

  @Override
  void setTimeout(int millis) {
    timeoutMillis = millis;
  }

  @Override
  int receive(byte[] into) throws TTransportException {
    try {
      int count = reply.read(into);
      if (count < 0) {
        throw new EOFException("The server's reply was cut short");
      }
      return count;
    } catch (IOException e) {
      throw new TTransportException(e);
    }
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    request.write(bytes, offset, length);
  }

  @Override
  public void flush() throws TTransportException {
    try {
      reply.close();
      boolean hasCookie = cookies.containsKey(url.option("cookieName", "hive.server2.auth"));
      HttpURLConnection exchange = post(!hasCookie);
      if (hasCookie && exchange.getResponseCode() == HttpURLConnection.HTTP_UNAUTHORIZED) {
        exchange = post(true);
      }
      if (exchange.getResponseCode() != HttpURLConnection.HTTP_OK) {
        throw new IOException(
            "HTTP " + exchange.getResponseCode() + " " + exchange.getResponseMessage());
      }
      keepCookies(exchange);
      reply = exchange.getInputStream();
    } catch (IOException | SQLException e) {
      throw new TTransportException(e);
    } finally {
      request.reset();
    }
  }

  @Override
  public void close() {
    try {
      reply.close();
    } catch (IOException expected) {
      // The connection is being given up either way.
    }
  }

  private HttpURLConnection post(boolean withLogin) throws IOException, SQLException {
    HttpURLConnection exchange = (HttpURLConnection) endpoint.openConnection();
    if (sockets != null) {
      ((HttpsURLConnection) exchange).setSSLSocketFactory(sockets);
    }
    exchange.setConnectTimeout(timeoutMillis);
    exchange.setReadTimeout(timeoutMillis);
    exchange.setInstanceFollowRedirects(false);
    exchange.setDoOutput(true);
    // Streaming also stops the JDK from sending a statement twice when a connection drops.
    exchange.setFixedLengthStreamingMode(request.size());
    exchange.setRequestProperty("Content-Type", "application/x-thrift");
    exchange.setRequestProperty("Accept", "application/x-thrift");
    exchange.setRequestProperty("X-XSRF-HEADER", "true");
    if (withLogin) {
      exchange.setRequestProperty("Authorization", authorization());
    }
    if (!cookies.isEmpty()) {
      StringJoiner header = new StringJoiner("; ");
      cookies.forEach((name, value) -> header.add(name + "=" + value));
      exchange.setRequestProperty("Cookie", header.toString());
    }
    url.optionsUnder("http.header.").forEach(exchange::setRequestProperty);
    try (OutputStream body = exchange.getOutputStream()) {
      request.writeTo(body);
    }
    return exchange;
  }

  private String authorization() throws SQLException {
    Base64.Encoder base64 = Base64.getEncoder();
    return kerberos != null
        ? "Negotiate " + base64.encodeToString(kerberos.token())
        : "Basic " + base64.encodeToString((url.user() + ":" + url.password()).getBytes(UTF_8));
  }

  private void keepCookies(HttpURLConnection exchange) {
    if (url.optionIs("cookieAuth", "false")) {
      return;
    }
    exchange
        .getHeaderFields()
        .forEach(
            (name, values) -> {
              if ("Set-Cookie".equalsIgnoreCase(name)) {
                for (String value : values) {
                  String[] pair = value.split(";", 2)[0].split("=", 2);
                  cookies.put(pair[0].trim(), pair[pair.length - 1]);
                }
              }
            });
  }
}
