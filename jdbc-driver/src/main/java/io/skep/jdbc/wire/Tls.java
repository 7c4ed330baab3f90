package io.skep.jdbc.wire;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.sql.SQLException;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** TLS by the options of Apache's driver. The server's certificate must name its host. */
final class Tls {
  private Tls() {}

  static boolean isOn(ConnectionUrl url) throws SQLException {
    // A misspelt value must not quietly turn encryption off.
    if (!url.option("ssl", "false").matches("(?i)true|false")) {
      throw ConnectionUrl.invalid("ssl must be true or false");
    }
    return url.optionIs("ssl", "true");
  }

  static Socket secure(Socket plain, String host, ConnectionUrl url) throws IOException {
    SSLSocket socket = (SSLSocket) sockets(url).createSocket(plain, host, plain.getPort(), true);
    SSLParameters parameters = socket.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    socket.setSSLParameters(parameters);
    socket.startHandshake();
    return socket;
  }

  static SSLSocketFactory sockets(ConnectionUrl url) throws IOException {
    try {
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(store(url, "sslTrustStore", "trustStore"));
      KeyManagerFactory keys =
          KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      keys.init(
          store(url, "sslKeyStore", "keyStore"), url.option("keyStorePassword", "").toCharArray());
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
      return context.getSocketFactory();
    } catch (GeneralSecurityException e) {
      throw new IOException("TLS cannot be set up: " + e.getMessage(), e);
    }
  }

  private static @Nullable KeyStore store(ConnectionUrl url, String fileOption, String prefix)
      throws IOException, GeneralSecurityException {
    String file = url.option(fileOption, "");
    if (file.isEmpty()) {
      return null;
    }
    String password = url.option(prefix + "Password", "");
    KeyStore store = KeyStore.getInstance(url.option(prefix + "Type", KeyStore.getDefaultType()));
    try (InputStream in = new FileInputStream(file)) {
      store.load(in, password.isEmpty() ? null : password.toCharArray());
    }
    return store;
  }
}
