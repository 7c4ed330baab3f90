package io.skep.transport;

import io.skep.transport.security.Security;

/**
 * Where and on what terms a server listens.
 *
 * @param name says which port this is in logs, errors and the names of threads
 * @param port 0 takes any free one
 */
public record Endpoint(
    String name, String host, int port, int maxMessageBytes, Security security) {}
