package io.skep.jdbc.wire;

import io.skep.thrift.cli.TCLIService;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import org.apache.thrift.TBaseHelper;
import org.apache.thrift.TConfiguration;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.transport.TTransport;
import org.apache.thrift.transport.TTransportException;

/** An open way to a server. It reads ahead, so that Thrift decodes straight from its buffer. */
abstract class Link extends TTransport {
  /** A reply may be as large as a row is. */
  static final TConfiguration LIMITS =
      new TConfiguration(
          Integer.MAX_VALUE, Integer.MAX_VALUE, TConfiguration.DEFAULT_RECURSION_DEPTH);

  private final byte[] buffer = new byte[128 * 1024];
  private int position;
  private int limit;

  static Link open(ConnectionUrl url, InetSocketAddress server, int timeoutMillis)
      throws SQLException, IOException, TTransportException {
    String mode = url.option("transportMode", "binary");
    if (mode.equalsIgnoreCase("http")) {
      return new HttpLink(url, server, timeoutMillis);
    }
    if (!mode.equalsIgnoreCase("binary")) {
      throw ConnectionUrl.invalid("transportMode must be binary or http");
    }
    return SocketLink.connect(url, server, timeoutMillis);
  }

  final TCLIService.Client newClient() {
    return new TCLIService.Client(
        new TBinaryProtocol(this) {
          // Thrift would hand out a view of the buffer, which the next reply overwrites.
          @Override
          public ByteBuffer readBinary() throws TException {
            return TBaseHelper.copyBinary(super.readBinary());
          }
        });
  }

  /** How long a read may wait; 0 is for ever. */
  abstract void setTimeout(int millis) throws IOException;

  /** Reads at least one byte of the reply. */
  abstract int receive(byte[] into) throws TTransportException;

  @Override
  public final int read(byte[] into, int offset, int length) throws TTransportException {
    if (position == limit) {
      limit = receive(buffer);
      position = 0;
    }
    int count = Math.min(length, limit - position);
    System.arraycopy(buffer, position, into, offset, count);
    position += count;
    return count;
  }

  @Override
  public final byte[] getBuffer() {
    return buffer;
  }

  @Override
  public final int getBufferPosition() {
    return position;
  }

  @Override
  public final int getBytesRemainingInBuffer() {
    return limit - position;
  }

  @Override
  public final void consumeBuffer(int length) {
    position += length;
  }

  @Override
  public final boolean isOpen() {
    return true;
  }

  @Override
  public final void open() {}

  @Override
  public final TConfiguration getConfiguration() {
    return LIMITS;
  }

  @Override
  public final void updateKnownMessageSize(long size) {}

  @Override
  public final void checkReadBytesAvailable(long count) {}
}
