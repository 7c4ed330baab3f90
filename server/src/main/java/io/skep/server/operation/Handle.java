package io.skep.server.operation;

import java.util.UUID;

/** What a client holds to name a session or an operation: an id, and a secret that only it has. */
public record Handle(UUID id, UUID secret) {
  /** Compares the secrets in constant time. */
  boolean matches(Handle other) {
    long difference =
        (secret.getMostSignificantBits() ^ other.secret.getMostSignificantBits())
            | (secret.getLeastSignificantBits() ^ other.secret.getLeastSignificantBits());
    return difference == 0 && id.equals(other.id);
  }

  @Override
  public String toString() {
    return id.toString();
  }
}
