package io.skep.core.catalog;

import java.time.Instant;
import java.util.List;

/** The stored roles and privileges. It checks nobody's rights: that is the server's business. */
public interface Grants {
  /** One privilege, such as SELECT, as one grantor gave it. */
  record Entry(
      GrantTarget on,
      String privilege,
      Grantee to,
      String grantor,
      boolean grantOption,
      Instant granted) {}

  /** A grantee's place in a role. */
  record Membership(
      String role, Grantee member, String grantor, boolean adminOption, Instant granted) {}

  /** The roles' names, sorted, with {@code admin} and {@code public} among them. */
  List<String> roles();

  @AppliedOnce
  void createRole(String role);

  /** Drops a role with its memberships and its privileges. */
  @AppliedOnce
  void dropRole(String role);

  List<Membership> memberships();

  /** Adds members, or gives them the admin option. No role may come to hold itself. */
  @AppliedOnce
  void grantRoles(List<Membership> memberships);

  /** Removes members, or only their admin option, whoever granted it. */
  @AppliedOnce
  void revokeRoles(List<Membership> memberships, boolean optionOnly);

  List<Entry> all();

  List<Entry> heldBy(List<Grantee> grantees);

  List<Entry> on(GrantTarget target);

  /** Adds privileges, or gives them the grant option. */
  @AppliedOnce
  void grant(List<Entry> entries);

  /** Takes away what these grantors gave, or only its grant option. */
  @AppliedOnce
  void revoke(List<Entry> entries, boolean optionOnly);
}
