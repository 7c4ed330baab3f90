package io.skep.core.catalog;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Who holds a privilege or a role. Roles' names are in lower case; users' keep theirs. */
public record Grantee(Kind kind, String name) {
  /** The role that every user holds. */
  public static final Grantee PUBLIC = role("public");

  /** The role that may do everything. */
  public static final Grantee ADMIN = role("admin");

  /** The attribute of a database or table that holds its owner's kind, unless that is a user. */
  public static final String OWNER_KIND = "ownerType";

  /** Named as in Hive's metastore. */
  public enum Kind {
    USER,
    ROLE,
    GROUP
  }

  public Grantee {
    name = kind == Kind.ROLE ? name.toLowerCase(Locale.ROOT) : name;
  }

  public static Grantee user(String name) {
    return new Grantee(Kind.USER, name);
  }

  public static Grantee role(String name) {
    return new Grantee(Kind.ROLE, name);
  }

  /** The owner of a database or table that has these attributes. */
  static Grantee owner(String name, Map<String, String> attributes) {
    return new Grantee(Kind.valueOf(attributes.getOrDefault(OWNER_KIND, Kind.USER.name())), name);
  }

  /** The attributes of a database or table once this grantee owns it. */
  Map<String, String> owning(Map<String, String> attributes) {
    Map<String, String> changed = new LinkedHashMap<>(attributes);
    changed.compute(OWNER_KIND, (_, _) -> kind == Kind.USER ? null : kind.name());
    return changed;
  }

  /** This grantee and the roles that it holds, directly or through other roles. */
  public Set<Grantee> withRoles(List<Grants.Membership> memberships) {
    Set<Grantee> held = new LinkedHashSet<>(List.of(this));
    Deque<Grantee> unvisited = new ArrayDeque<>(held);
    while (!unvisited.isEmpty()) {
      Grantee member = unvisited.remove();
      for (Grants.Membership membership : memberships) {
        if (membership.member().equals(member) && held.add(role(membership.role()))) {
          unvisited.add(role(membership.role()));
        }
      }
    }
    return held;
  }

  @Override
  public String toString() {
    return kind.name().toLowerCase(Locale.ROOT) + " " + name;
  }
}
