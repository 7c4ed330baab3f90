package io.skep.server.access;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.GrantTarget;
import io.skep.core.catalog.GrantTarget.DatabaseTarget;
import io.skep.core.catalog.GrantTarget.LocationTarget;
import io.skep.core.catalog.GrantTarget.ServerTarget;
import io.skep.core.catalog.GrantTarget.TableTarget;
import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Grants;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.syntax.AccessStatement;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Principal;
import io.skep.hiveql.syntax.QualifiedName;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.fs.Location;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** GRANT, REVOKE and SHOW GRANT, of privileges. */
final class GrantCommands {
  private final StatementContext context;
  private final Rights rights;
  private final Grants store;

  GrantCommands(StatementContext context) {
    this.context = context;
    rights = context.rights();
    store = context.services().metastore().grants();
  }

  void grant(AccessStatement.Grant grant) {
    GrantTarget target = target(grant.on());
    List<Grants.Entry> entries = new ArrayList<>();
    for (Privilege privilege : privileges(grant.privileges(), target)) {
      if (!manages(target) && !mayPassOn(privilege, target)) {
        throw rights.denied(
            "granting " + privilege + " needs ownership, or that privilege WITH GRANT OPTION");
      }
      for (Principal to : grant.to()) {
        entries.add(
            new Grants.Entry(
                target,
                privilege.name(),
                AccessCommands.grantee(to),
                rights.self().name(),
                grant.grantOption(),
                Instant.now()));
      }
    }
    store.grant(entries);
  }

  /** An owner or an admin takes back what anyone gave; others take back what they gave. */
  void revoke(AccessStatement.Revoke revoke) {
    GrantTarget target = target(revoke.on());
    Set<Privilege> privileges = privileges(revoke.privileges(), target);
    List<Grantee> from = revoke.from().stream().map(AccessCommands::grantee).toList();
    boolean manages = manages(target);
    List<Grants.Entry> entries =
        store.on(target).stream()
            .filter(
                entry ->
                    from.contains(entry.to())
                        && privileges.stream().anyMatch(privilege -> privilege.isGivenBy(entry)))
            .filter(entry -> manages || entry.grantor().equals(rights.self().name()))
            .toList();
    if (entries.isEmpty() && !manages) {
      throw rights.denied("only an owner, or whoever granted a privilege, may revoke it");
    }
    store.revoke(entries, revoke.grantOptionOnly());
  }

  /** A user sees their own and their roles' grants, and all grants on what they own. */
  Command show(AccessStatement.ShowGrants show) {
    List<Column> columns =
        Commands.columns(
            """
          database, table, partition, column, principal_name, principal_type, privilege,
          grant_option boolean, grant_time bigint, grantor
          """);
    AccessStatement.Securable on = show.on();
    Optional<Grantee> wanted = Optional.ofNullable(show.principal()).map(AccessCommands::grantee);
    return Commands.rows(
        columns,
        _ ->
            (on == null || on instanceof AccessStatement.OnServer
                    ? store.all()
                    : store.on(target(on)))
                .stream()
                    .filter(entry -> wanted.map(entry.to()::equals).orElse(true))
                    .filter(entry -> rights.is(entry.to()) || manages(entry.on()))
                    .map(GrantCommands::row)
                    .toList());
  }

  private static List<Object> row(Grants.Entry entry) {
    List<String> object =
        switch (entry.on()) {
          case TableTarget(TableName table) -> List.of(table.database(), table.table());
          case DatabaseTarget(String database) -> List.of(database, "");
          case LocationTarget(String location) -> List.of(location, "");
          case ServerTarget _ -> List.of("", "");
        };
    return List.of(
        object.getFirst(),
        object.getLast(),
        "",
        "",
        entry.to().name(),
        entry.to().kind().name(),
        entry.privilege(),
        entry.grantOption(),
        entry.granted().toEpochMilli(),
        entry.grantor());
  }

  private boolean manages(GrantTarget target) {
    return rights.isUnrestricted()
        || switch (target) {
          case TableTarget(TableName table) ->
              catalog().findTable(table).filter(rights::owns).isPresent();
          case DatabaseTarget(String database) -> rights.ownsDatabase(database);
          case LocationTarget _, ServerTarget _ -> false;
        };
  }

  private boolean mayPassOn(Privilege privilege, GrantTarget target) {
    return switch (target) {
      case TableTarget(TableName table) ->
          rights.has(privilege, catalog().table(table, table.toString()), true);
      case DatabaseTarget(String database) ->
          rights.has(privilege, catalog().database(database), true);
      case LocationTarget(String location) -> rights.has(privilege, new Location(location), true);
      case ServerTarget _ -> rights.hasOnServer(privilege, true);
    };
  }

  private GrantTarget target(AccessStatement.Securable on) {
    return switch (on) {
      case AccessStatement.OnTable(QualifiedName name) ->
          new TableTarget(context.table(name).name());
      case AccessStatement.OnDatabase(Identifier name) ->
          new DatabaseTarget(catalog().database(name.name()).name());
      case AccessStatement.OnUri(String uri) ->
          new LocationTarget(context.files().resolve(uri).text());
      case AccessStatement.OnServer _ -> new ServerTarget();
    };
  }

  private static Set<Privilege> privileges(
      List<AccessStatement.Privilege> written, GrantTarget target) {
    Set<Privilege> possible = Privilege.on(target);
    Set<Privilege> privileges = EnumSet.noneOf(Privilege.class);
    for (AccessStatement.Privilege privilege : written) {
      if (!privilege.columns().isEmpty()) {
        throw new SkepException(
            ErrorCode.NOT_SUPPORTED,
            "Privileges on columns are not supported. Grant SELECT on a view of them");
      }
      List<Privilege> meant =
          possible.stream()
              .filter(
                  known -> privilege.name().equals("ALL") || known.name().equals(privilege.name()))
              .toList();
      if (meant.isEmpty()) {
        throw new SkepException(
            ErrorCode.NOT_SUPPORTED,
            "The privileges on such an object are %s, not %s"
                .formatted(possible, privilege.name()));
      }
      privileges.addAll(meant);
    }
    return privileges;
  }

  private Catalog catalog() {
    return context.catalog();
  }
}
