package io.skep.engine.cluster;

import io.skep.core.code.HiveLibrary;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One job's connection between the server and its driver. The socket is in a directory that only
 * their user can enter. Closing either end cancels the job.
 */
public final class Link implements AutoCloseable {
  private final SocketChannel channel;
  private final ObjectOutputStream output;
  private @Nullable ObjectInputStream input;

  public Link(SocketChannel channel) throws IOException {
    this.channel = channel;
    this.output =
        new ObjectOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)));
  }

  static Link connect(Path socket) throws IOException {
    return new Link(SocketChannel.open(UnixDomainSocketAddress.of(socket)));
  }

  /** Any thread may send. */
  public synchronized void send(Serializable message) throws IOException {
    output.writeObject(message);
    output.reset();
    output.flush();
  }

  /** Waits for a message. One thread at a time may. */
  public <T> T receive(Class<T> kind) throws IOException {
    if (input == null) {
      input = HiveLibrary.objectInput(new BufferedInputStream(Channels.newInputStream(channel)));
    }
    try {
      return kind.cast(input.readObject());
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
