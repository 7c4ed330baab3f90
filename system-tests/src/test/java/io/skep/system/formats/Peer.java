package io.skep.system.formats;

import io.skep.system.Shared;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;

/** A running Hive, Spark or Trino. Closing it stops it, unless it was running already. */
record Peer(String name, String url, boolean startedHere) implements AutoCloseable {
  static Peer start(String name) {
    boolean running = isListening(URI.create(Shared.peer(name, "url").substring("jdbc:".length())));
    return new Peer(name, Shared.peer(name, "start"), !running);
  }

  private static boolean isListening(URI address) {
    try (Socket _ = new Socket(InetAddress.getLoopbackAddress(), address.getPort())) {
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  @Override
  public void close() {
    if (startedHere) {
      Shared.peer(name, "stop");
    }
  }
}
