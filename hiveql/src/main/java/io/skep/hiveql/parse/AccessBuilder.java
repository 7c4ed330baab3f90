package io.skep.hiveql.parse;

import static io.skep.hiveql.parse.Terminals.each;
import static io.skep.hiveql.parse.Terminals.identifier;
import static io.skep.hiveql.parse.Terminals.keyword;
import static io.skep.hiveql.parse.Terminals.names;
import static io.skep.hiveql.parse.Terminals.optional;
import static io.skep.hiveql.parse.Terminals.position;
import static io.skep.hiveql.parse.Terminals.principal;
import static io.skep.hiveql.parse.Terminals.qualifiedName;
import static io.skep.hiveql.parse.Terminals.string;

import io.skep.core.error.SourcePosition;
import io.skep.hiveql.grammar.HiveQlParser;
import io.skep.hiveql.grammar.HiveQlParser.AccessStatementContext;
import io.skep.hiveql.grammar.HiveQlParser.AllRolesContext;
import io.skep.hiveql.grammar.HiveQlParser.GrantContext;
import io.skep.hiveql.grammar.HiveQlParser.GrantRolesContext;
import io.skep.hiveql.grammar.HiveQlParser.PrincipalsContext;
import io.skep.hiveql.grammar.HiveQlParser.PrivilegesContext;
import io.skep.hiveql.grammar.HiveQlParser.RevokeContext;
import io.skep.hiveql.grammar.HiveQlParser.RevokeRolesContext;
import io.skep.hiveql.grammar.HiveQlParser.RoleCommandContext;
import io.skep.hiveql.grammar.HiveQlParser.RolesContext;
import io.skep.hiveql.grammar.HiveQlParser.SecurableContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowGrantsContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowPrincipalsContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowRoleGrantsContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowRolesContext;
import io.skep.hiveql.syntax.AccessStatement;
import io.skep.hiveql.syntax.Principal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the statements about roles and privileges. */
final class AccessBuilder {
  private AccessBuilder() {}

  static AccessStatement build(AccessStatementContext context) {
    SourcePosition at = position(context);
    return switch (context) {
      case RoleCommandContext command -> {
        String role = identifier(command.identifier()).name();
        yield switch (command.getStart().getType()) {
          case HiveQlParser.CREATE -> new AccessStatement.CreateRole(at, role);
          case HiveQlParser.DROP -> new AccessStatement.DropRole(at, role);
          default -> new AccessStatement.SetRole(at, role);
        };
      }
      case AllRolesContext _ -> new AccessStatement.SetRole(at, "all");
      case GrantContext grant ->
          new AccessStatement.Grant(
              at,
              privileges(grant.privileges()),
              securable(grant.securable()),
              principals(grant.principals()),
              grant.OPTION() != null);
      case RevokeContext revoke ->
          new AccessStatement.Revoke(
              at,
              privileges(revoke.privileges()),
              securable(revoke.securable()),
              principals(revoke.principals()),
              revoke.OPTION() != null);
      case GrantRolesContext grant ->
          new AccessStatement.GrantRoles(
              at, roles(grant.roles()), principals(grant.principals()), grant.OPTION() != null);
      case RevokeRolesContext revoke ->
          new AccessStatement.RevokeRoles(
              at, roles(revoke.roles()), principals(revoke.principals()), revoke.OPTION() != null);
      case ShowRolesContext show ->
          show.CURRENT() != null
              ? new AccessStatement.ShowCurrentRoles(at)
              : new AccessStatement.ShowRoles(at);
      case ShowRoleGrantsContext show ->
          new AccessStatement.ShowRoleGrants(at, principal(show.principal()));
      case ShowPrincipalsContext show ->
          new AccessStatement.ShowPrincipals(at, identifier(show.identifier()).name());
      case ShowGrantsContext show ->
          new AccessStatement.ShowGrants(
              at,
              optional(show.principal(), Terminals::principal),
              optional(show.securable(), AccessBuilder::securable));
      default -> throw new AssertionError(context.getClass());
    };
  }

  private static List<AccessStatement.Privilege> privileges(PrivilegesContext context) {
    return each(
        context.privilege(),
        privilege ->
            new AccessStatement.Privilege(keyword(privilege.kind), names(privilege.names())));
  }

  private static AccessStatement.Securable securable(@Nullable SecurableContext context) {
    if (context == null || context.SERVER() != null) {
      return new AccessStatement.OnServer();
    }
    if (context.URI() != null) {
      return new AccessStatement.OnUri(string(context.STRING()));
    }
    return context.database() != null
        ? new AccessStatement.OnDatabase(identifier(context.identifier()))
        : new AccessStatement.OnTable(qualifiedName(context.qualifiedName()));
  }

  private static List<String> roles(RolesContext context) {
    return each(context.identifier(), role -> identifier(role).name());
  }

  private static List<Principal> principals(PrincipalsContext context) {
    return each(context.principal(), Terminals::principal);
  }
}
