package io.skep.server.access;

import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Grants;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.syntax.AccessStatement;
import io.skep.hiveql.syntax.Principal;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The statements about roles. */
final class RoleCommands {
  private static final Set<String> RESERVED = Set.of("all", "default", "none");

  private final StatementContext context;
  private final Rights rights;
  private final Grants store;

  RoleCommands(StatementContext context) {
    this.context = context;
    rights = context.rights();
    store = context.services().metastore().grants();
  }

  void create(String role) {
    rights.requireAdmin("CREATE ROLE");
    if (RESERVED.contains(role)) {
      throw new SkepException(ErrorCode.INVALID_OPERATION, "A role cannot be named " + role);
    }
    store.createRole(role);
  }

  void drop(String role) {
    rights.requireAdmin("DROP ROLE");
    store.dropRole(role);
  }

  void set(String role) {
    Grantee chosen = Grantee.role(role.equals("none") ? Grantee.PUBLIC.name() : role);
    boolean all = role.equals("all") || role.equals("default");
    // With nothing to guard everyone is an admin, so scripts that say so still run.
    boolean vacuous =
        chosen.equals(Grantee.ADMIN) && !AccessSettings.guardsServer(context.services().settings());
    if (!all && !vacuous && !Rights.ofAllRoles(rights.self(), context.services()).is(chosen)) {
      throw rights.denied("the role " + role + " has not been granted");
    }
    RoleChoice.of(context.session()).set(all ? null : chosen);
  }

  void grant(AccessStatement.GrantRoles grant) {
    store.grantRoles(memberships(grant.roles(), grant.to(), grant.adminOption()));
  }

  void revoke(AccessStatement.RevokeRoles revoke) {
    store.revokeRoles(memberships(revoke.roles(), revoke.from(), false), revoke.adminOptionOnly());
  }

  List<String> all() {
    rights.requireAdmin("SHOW ROLES");
    return store.roles();
  }

  Command showHeldBy(Grantee grantee) {
    return Commands.rows(
        Commands.columns("role, grant_option boolean, grant_time bigint, grantor"),
        _ -> {
          if (!Rights.ofAllRoles(rights.self(), context.services()).is(grantee)) {
            rights.requireAdmin("Listing another's roles");
          }
          Stream<Grants.Membership> everyones =
              Stream.of(
                      new Grants.Membership(
                          Grantee.PUBLIC.name(), grantee, "", false, Instant.EPOCH))
                  .filter(_ -> grantee.kind() == Grantee.Kind.USER);
          return Stream.concat(
                  Rights.memberships(context.services()).stream()
                      .filter(held -> held.member().equals(grantee)),
                  everyones)
              .sorted(Comparator.comparing(Grants.Membership::role))
              .map(
                  held ->
                      List.<Object>of(
                          held.role(),
                          held.adminOption(),
                          held.granted().toEpochMilli(),
                          held.grantor()))
              .toList();
        });
  }

  Command showMembers(String role) {
    return Commands.rows(
        Commands.columns(
            """
          principal_name, principal_type, grant_option boolean, grantor, grantor_type,
          grant_time bigint
          """),
        _ -> {
          requireAdminOption(role);
          return Rights.memberships(context.services()).stream()
              .filter(held -> held.role().equals(role))
              .map(
                  held ->
                      List.<Object>of(
                          held.member().name(),
                          held.member().kind().name(),
                          held.adminOption(),
                          held.grantor(),
                          Grantee.Kind.USER.name(),
                          held.granted().toEpochMilli()))
              .toList();
        });
  }

  private List<Grants.Membership> memberships(
      List<String> roles, List<Principal> members, boolean adminOption) {
    roles.forEach(this::requireAdminOption);
    return roles.stream()
        .flatMap(
            role ->
                members.stream()
                    .map(
                        member ->
                            new Grants.Membership(
                                role,
                                AccessCommands.grantee(member),
                                rights.self().name(),
                                adminOption,
                                Instant.now())))
        .toList();
  }

  private void requireAdminOption(String role) {
    boolean holds =
        rights.is(Grantee.role(role))
            && store.memberships().stream()
                .anyMatch(
                    held ->
                        held.role().equals(role) && held.adminOption() && rights.is(held.member()));
    if (!holds) {
      rights.requireAdmin("Without the admin option on " + role + ", managing it");
    }
  }
}
