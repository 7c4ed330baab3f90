package io.skep.metastore.remote;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import io.skep.transport.security.SecuritySettings;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.apache.thrift.TConfiguration;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.transport.TIOStreamTransport;
import org.apache.thrift.transport.TTransport;
import org.apache.thrift.transport.TTransportException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens connections to a metastore, with TLS and a login where the settings ask for them. */
final class Dialer {
  /** One connection. Closing it from another thread ends the call that is on it. */
  record Line(URI uri, Socket socket, TProtocol protocol) implements AutoCloseable {
    @Override
    public void close() {
      hangUp(socket);
    }
  }

  private static final Logger LOG = LoggerFactory.getLogger(Dialer.class);
  private static final int BUFFER_BYTES = 1 << 16;

  /** Checking a password is slow by design, and a busy server is not a hung one. */
  private static final int LOGIN_MILLIS = 30_000;

  private static final TConfiguration UNLIMITED =
      TConfiguration.custom()
          .setMaxMessageSize(Integer.MAX_VALUE)
          .setMaxFrameSize(Integer.MAX_VALUE)
          .build();

  private final int timeoutMillis;
  private final @Nullable SSLContext tls;
  private final ClientLogin login;

  Dialer(Settings settings) {
    timeoutMillis = Math.toIntExact(settings.get(MetastoreSettings.HANG_TIMEOUT).toMillis());
    tls = settings.get(SecuritySettings.METASTORE_TLS) ? tls(settings) : null;
    login = new ClientLogin(settings);
  }

  /** An impatient line gives up on a late answer; any other waits until it is closed. */
  Line dial(URI uri, boolean impatient) throws TTransportException {
    Socket socket = new Socket();
    boolean open = false;
    try {
      socket.connect(new InetSocketAddress(uri.getHost(), uri.getPort()), timeoutMillis);
      socket.setTcpNoDelay(true);
      socket.setKeepAlive(true);
      socket.setSoTimeout(timeoutMillis);
      Socket stream = tls == null ? socket : secure(tls, socket, uri);
      socket.setSoTimeout(LOGIN_MILLIS);
      TTransport transport =
          login.open(
              uri,
              new TIOStreamTransport(
                  UNLIMITED,
                  new BufferedInputStream(stream.getInputStream(), BUFFER_BYTES),
                  new BufferedOutputStream(stream.getOutputStream(), BUFFER_BYTES)));
      socket.setSoTimeout(impatient ? timeoutMillis : 0);
      open = true;
      return new Line(uri, socket, new TBinaryProtocol(transport));
    } catch (IOException e) {
      if (e instanceof SSLHandshakeException && e.getCause() instanceof GeneralSecurityException) {
        throw new SkepException(
            ErrorCode.METASTORE_UNAVAILABLE,
            "The certificate of %s is not trusted: %s".formatted(uri, e.getMessage()),
            e);
      }
      throw new TTransportException(e.getMessage(), e);
    } finally {
      if (!open) {
        hangUp(socket);
      }
    }
  }

  private static Socket secure(SSLContext tls, Socket plain, URI uri) throws IOException {
    SSLSocket socket =
        (SSLSocket) tls.getSocketFactory().createSocket(plain, uri.getHost(), uri.getPort(), true);
    SSLParameters parameters = socket.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    socket.setSSLParameters(parameters);
    socket.startHandshake();
    return socket;
  }

  private static SSLContext tls(Settings settings) {
    String file = settings.get(MetastoreSettings.TRUSTSTORE);
    try {
      if (file.isEmpty()) {
        return SSLContext.getDefault();
      }
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(
          KeyStore.getInstance(
              new File(file), settings.get(MetastoreSettings.TRUSTSTORE_PASSWORD).toCharArray()));
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust.getTrustManagers(), null);
      return context;
    } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING,
          "Cannot use the truststore " + file + ": " + e.getMessage(),
          e);
    }
  }

  private static void hangUp(Socket socket) {
    try {
      socket.close();
    } catch (IOException e) {
      LOG.debug("Could not close a connection to the metastore", e);
    }
  }
}
