package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements about roles and privileges. Role names are in lower case. */
public sealed interface AccessStatement extends Statement {
  /** A privilege's name in upper case, such as SELECT or ALL, perhaps on some columns only. */
  record Privilege(String name, List<Identifier> columns) {}

  /** What a privilege is on. */
  sealed interface Securable {}

  record OnTable(QualifiedName table) implements Securable {}

  record OnDatabase(Identifier database) implements Securable {}

  record OnUri(String uri) implements Securable {}

  /** ON SERVER, ON ALL, or no ON clause. */
  record OnServer() implements Securable {}

  record CreateRole(SourcePosition position, String role) implements AccessStatement {}

  record DropRole(SourcePosition position, String role) implements AccessStatement {}

  /** SET ROLE. The role may be {@code all} or {@code none}. */
  record SetRole(SourcePosition position, String role) implements AccessStatement {}

  record GrantRoles(
      SourcePosition position, List<String> roles, List<Principal> to, boolean adminOption)
      implements AccessStatement {}

  record RevokeRoles(
      SourcePosition position, List<String> roles, List<Principal> from, boolean adminOptionOnly)
      implements AccessStatement {}

  record Grant(
      SourcePosition position,
      List<Privilege> privileges,
      Securable on,
      List<Principal> to,
      boolean grantOption)
      implements AccessStatement {}

  record Revoke(
      SourcePosition position,
      List<Privilege> privileges,
      Securable on,
      List<Principal> from,
      boolean grantOptionOnly)
      implements AccessStatement {}

  record ShowRoles(SourcePosition position) implements AccessStatement {}

  record ShowCurrentRoles(SourcePosition position) implements AccessStatement {}

  record ShowRoleGrants(SourcePosition position, Principal principal) implements AccessStatement {}

  record ShowPrincipals(SourcePosition position, String role) implements AccessStatement {}

  /** SHOW GRANT. With no object, or ON ALL, it lists the grants on every object. */
  record ShowGrants(SourcePosition position, @Nullable Principal principal, @Nullable Securable on)
      implements AccessStatement {}
}
