package io.skep.jdbc.wire;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import javax.security.auth.callback.Callback;
import javax.security.auth.callback.NameCallback;
import javax.security.auth.callback.PasswordCallback;
import javax.security.sasl.Sasl;
import org.apache.thrift.transport.TIOStreamTransport;
import org.apache.thrift.transport.TSaslClientTransport;
import org.apache.thrift.transport.TTransport;
import org.apache.thrift.transport.TTransportException;
import org.jspecify.annotations.Nullable;

/** The binary transport: a socket, with or without TLS and SASL. */
final class SocketLink extends Link {
  private final Socket socket;
  private final TTransport transport;

  /** The stream under SASL, if its frames are neither signed nor encrypted. */
  private final @Nullable TTransport plainFrames;

  private int leftInFrame;

  private SocketLink(Socket socket, TTransport stream, TTransport transport) {
    this.socket = socket;
    this.transport = transport;
    this.plainFrames = hasPlainFrames(transport) ? stream : null;
  }

  private static boolean hasPlainFrames(TTransport transport) {
    return transport instanceof TSaslClientTransport
        && "auth"
            .equals(
                ((TSaslClientTransport) transport).getSaslClient().getNegotiatedProperty(Sasl.QOP));
  }

  static SocketLink connect(ConnectionUrl url, InetSocketAddress server, int timeoutMillis)
      throws SQLException, IOException, TTransportException {
    String host = server.getHostString();
    Socket plain = new Socket();
    try {
      plain.setTcpNoDelay(true);
      plain.setKeepAlive(true);
      plain.setSoTimeout(timeoutMillis);
      plain.connect(new InetSocketAddress(host, server.getPort()), timeoutMillis);
      Socket socket = Tls.isOn(url) ? Tls.secure(plain, host, url) : plain;
      TTransport stream =
          new TIOStreamTransport(
              LIMITS, socket.getInputStream(), new BufferedOutputStream(socket.getOutputStream()));
      return new SocketLink(socket, stream, logIn(stream, url, host));
    } catch (SQLException | IOException | TTransportException | RuntimeException e) {
      plain.close();
      throw e;
    }
  }

  private static TTransport logIn(TTransport stream, ConnectionUrl url, String host)
      throws SQLException, IOException, TTransportException {
    if (url.optionIs("auth", "noSasl")) {
      return stream;
    }
    if (KerberosLogin.isOn(url)) {
      KerberosLogin login = new KerberosLogin(url, host);
      Map<String, String> sasl = new HashMap<>();
      sasl.put(Sasl.QOP, url.option("saslQop", "auth-conf,auth-int,auth"));
      sasl.put(Sasl.SERVER_AUTH, "true");
      return login.run(
          () ->
              opened(
                  new TSaslClientTransport(
                      "GSSAPI", null, login.service(), login.host(), sasl, null, stream)));
    }
    return opened(
        new TSaslClientTransport(
            "PLAIN", null, null, null, new HashMap<>(), asked -> answer(asked, url), stream));
  }

  private static TTransport opened(TTransport transport) throws TTransportException {
    transport.open();
    return transport;
  }

  private static void answer(Callback[] callbacks, ConnectionUrl url) {
    for (Callback callback : callbacks) {
      if (callback instanceof NameCallback) {
        ((NameCallback) callback).setName(url.user());
      } else if (callback instanceof PasswordCallback) {
        ((PasswordCallback) callback).setPassword(url.password().toCharArray());
      }
    }
  }

  @Override
  void setTimeout(int millis) throws IOException {
    socket.setSoTimeout(millis);
  }

  /** Thrift's SASL transport would first copy each whole frame into a new array. */
  @Override
  int receive(byte[] into) throws TTransportException {
    if (plainFrames == null) {
      return transport.read(into, 0, into.length);
    }
    while (leftInFrame == 0) {
      plainFrames.readAll(into, 0, Integer.BYTES);
      leftInFrame = ByteBuffer.wrap(into).getInt();
    }
    if (leftInFrame < 0) {
      throw new TTransportException("The server sent a frame of a negative length");
    }
    int count = plainFrames.read(into, 0, Math.min(into.length, leftInFrame));
    leftInFrame -= count;
    return count;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws TTransportException {
    transport.write(bytes, offset, length);
  }

  @Override
  public void flush() throws TTransportException {
    transport.flush();
  }

  @Override
  public void close() {
    try {
      socket.close();
    } catch (IOException expected) {
      // The connection is being given up either way.
    }
  }
}
