package io.skep.server.access;

import io.skep.core.catalog.GrantTarget;
import io.skep.core.catalog.Grants;
import java.util.EnumSet;
import java.util.Set;

/** What can be granted. Stored by these names. */
enum Privilege {
  SELECT,
  INSERT,
  UPDATE,
  DELETE,
  /** Making tables and views in a database. */
  CREATE,
  /** Running code on the server, which amounts to having the server's own rights. */
  EXECUTE;

  /** The privileges that mean something on this kind of object, which is what ALL stands for. */
  static Set<Privilege> on(GrantTarget target) {
    return switch (target) {
      case GrantTarget.TableTarget _ -> EnumSet.range(SELECT, DELETE);
      case GrantTarget.DatabaseTarget _ -> EnumSet.range(SELECT, CREATE);
      case GrantTarget.LocationTarget _ -> EnumSet.of(SELECT, INSERT);
      case GrantTarget.ServerTarget _ -> EnumSet.allOf(Privilege.class);
    };
  }

  /** Hive and Trino may store ALL itself, by which they never mean running code. */
  boolean isGivenBy(Grants.Entry entry) {
    return entry.privilege().equals(name()) || (entry.privilege().equals("ALL") && this != EXECUTE);
  }
}
