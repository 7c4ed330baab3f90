package io.skep.system.metastore;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;

/** A relay to a metastore that passes every request on, but can lose or withhold the answers. */
final class FaultyLink implements AutoCloseable {
  enum Fault {
    NONE,
    LOSE_ANSWERS,
    HANG
  }

  private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final AtomicInteger faults = new AtomicInteger();
  private final URI target;
  private volatile Fault fault = Fault.NONE;

  FaultyLink(String target) throws IOException {
    this.target = URI.create(target);
    Thread.startVirtualThread(this::accept);
  }

  String uri() {
    return "thrift://127.0.0.1:" + listener.getLocalPort();
  }

  void set(Fault next) {
    fault = next;
  }

  /** How many answers have not been passed on. */
  int faults() {
    return faults.get();
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }

  private void accept() {
    try {
      while (true) {
        Socket client = listener.accept();
        Socket server = new Socket(target.getHost(), target.getPort());
        Thread.startVirtualThread(() -> relay(client, server, false));
        Thread.startVirtualThread(() -> relay(server, client, true));
      }
    } catch (IOException _) {
      // The link has been closed.
    }
  }

  private void relay(Socket from, Socket to, boolean answers) {
    byte[] buffer = new byte[8192];
    try (from;
        to) {
      for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
        if (!answers || fault == Fault.NONE) {
          to.getOutputStream().write(buffer, 0, count);
        } else {
          faults.incrementAndGet();
          if (fault == Fault.LOSE_ANSWERS) {
            return;
          }
        }
      }
    } catch (IOException _) {
      // The other direction has ended.
    }
  }
}
