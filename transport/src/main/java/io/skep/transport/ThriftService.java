package io.skep.transport;

import org.apache.thrift.TProcessor;

/** A Thrift service, as the transport sees it. */
@FunctionalInterface
public interface ThriftService {
  /** Starts to serve one client. Its calls come one at a time. */
  Connection connect(Client client);

  /**
   * The service's side of one connection.
   *
   * @param onDisconnect runs once, as soon as the client has gone, even while a call is running
   */
  record Connection(TProcessor processor, Runnable onDisconnect) {
    public Connection(TProcessor processor) {
      this(processor, () -> {});
    }
  }
}
