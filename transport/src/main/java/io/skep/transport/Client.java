package io.skep.transport;

import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/**
 * The other end of a connection.
 *
 * @param user the name that the client gave, which is proven if authentication is on; null if the
 *     transport carries none
 * @param connected false over HTTP, where a client's calls may come on any number of connections
 */
public record Client(InetAddress address, @Nullable String user, boolean connected) {}
