package io.skep.server.access;

import io.skep.core.catalog.Grantee;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.syntax.AccessStatement;
import io.skep.hiveql.syntax.Principal;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;

/** Compiles the statements about roles and privileges, which check their rights as they run. */
public final class AccessCommands {
  private AccessCommands() {}

  public static Command compile(AccessStatement statement, StatementContext context) {
    RoleCommands roles = new RoleCommands(context);
    GrantCommands grants = new GrantCommands(context);
    return switch (statement) {
      case AccessStatement.CreateRole create -> Commands.action(_ -> roles.create(create.role()));
      case AccessStatement.DropRole drop -> Commands.action(_ -> roles.drop(drop.role()));
      case AccessStatement.SetRole set -> Commands.action(_ -> roles.set(set.role()));
      case AccessStatement.GrantRoles grant -> Commands.action(_ -> roles.grant(grant));
      case AccessStatement.RevokeRoles revoke -> Commands.action(_ -> roles.revoke(revoke));
      case AccessStatement.ShowRoles _ -> Commands.lines("role", _ -> roles.all());
      case AccessStatement.ShowCurrentRoles _ ->
          Commands.lines("role", _ -> context.rights().roles());
      case AccessStatement.ShowRoleGrants show -> roles.showHeldBy(grantee(show.principal()));
      case AccessStatement.ShowPrincipals show -> roles.showMembers(show.role());
      case AccessStatement.Grant grant -> Commands.action(_ -> grants.grant(grant));
      case AccessStatement.Revoke revoke -> Commands.action(_ -> grants.revoke(revoke));
      case AccessStatement.ShowGrants show -> grants.show(show);
    };
  }

  /** The user or role that a statement names. */
  public static Grantee grantee(Principal principal) {
    return switch (principal.kind()) {
      case USER -> Grantee.user(principal.name());
      case ROLE -> Grantee.role(principal.name());
      case GROUP ->
          throw new SkepException(
              ErrorCode.NOT_SUPPORTED, "SQL-standard authorization has no groups. Use a role");
    };
  }
}
