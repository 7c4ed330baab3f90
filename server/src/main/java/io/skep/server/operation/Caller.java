package io.skep.server.operation;

import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/**
 * Who opened a session.
 *
 * @param login the name that the transport carried, proven if authentication is on; null if none
 * @param user whom the session acts as, which differs from the login for a proxy user
 */
public record Caller(@Nullable String login, String user, InetAddress address) {}
