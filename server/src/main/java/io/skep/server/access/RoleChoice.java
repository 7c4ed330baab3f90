package io.skep.server.access;

import io.skep.core.catalog.Grantee;
import io.skep.server.session.Session;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What SET ROLE has chosen in a session. With no choice, all roles but admin are in force. */
final class RoleChoice implements AutoCloseable {
  private volatile @Nullable Grantee role;

  static RoleChoice of(Session session) {
    return session.state(RoleChoice.class, RoleChoice::new);
  }

  Optional<Grantee> get() {
    return Optional.ofNullable(role);
  }

  void set(@Nullable Grantee chosen) {
    role = chosen;
  }

  @Override
  public void close() {}
}
