package io.skep.server.access;

import io.skep.core.catalog.Database;
import io.skep.core.catalog.GrantTarget.DatabaseTarget;
import io.skep.core.catalog.GrantTarget.LocationTarget;
import io.skep.core.catalog.GrantTarget.ServerTarget;
import io.skep.core.catalog.GrantTarget.TableTarget;
import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Grants;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.server.Services;
import io.skep.server.session.Session;
import io.skep.transport.security.SecuritySettings;
import io.skep.warehouse.fs.Location;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one user or role may do, as of one statement. Nothing is read from the metastore until it is
 * needed, so with access control off this costs nothing.
 */
public final class Rights {
  private record Holdings(Set<Grantee> identities, List<Grants.Entry> grants) {}

  private final Services services;
  private final Grantee self;
  private final Function<List<Grants.Membership>, Set<Grantee>> identities;
  private final Map<String, Boolean> ownedDatabases = new ConcurrentHashMap<>();
  private @Nullable Holdings holdings;

  private Rights(
      Services services, Grantee self, Function<List<Grants.Membership>, Set<Grantee>> identities) {
    this.services = services;
    this.self = self;
    this.identities = identities;
  }

  /** The session's user with the roles that are in force. */
  public static Rights of(Session session, Services services) {
    Grantee user = Grantee.user(session.user());
    return new Rights(
        services,
        user,
        memberships -> {
          Optional<Grantee> chosen =
              RoleChoice.of(session).get().filter(allRoles(user, memberships)::contains);
          if (chosen.isEmpty()) {
            return allRoles(
                user,
                memberships.stream()
                    .filter(held -> !Grantee.role(held.role()).equals(Grantee.ADMIN))
                    .toList());
          }
          Set<Grantee> inForce = chosen.get().withRoles(memberships);
          inForce.addAll(List.of(user, Grantee.PUBLIC));
          return inForce;
        });
  }

  /** A grantee with every role that it holds, as a view's owner is taken. */
  public static Rights ofAllRoles(Grantee grantee, Services services) {
    return new Rights(services, grantee, memberships -> allRoles(grantee, memberships));
  }

  /** The stored memberships, and those of the admins whom the settings name. */
  static List<Grants.Membership> memberships(Services services) {
    return Stream.concat(
            services.metastore().grants().memberships().stream(),
            services.settings().get(SecuritySettings.ADMINS).stream()
                .map(
                    admin ->
                        new Grants.Membership(
                            Grantee.ADMIN.name(),
                            Grantee.user(admin),
                            Grantee.ADMIN.name(),
                            true,
                            Instant.EPOCH)))
        .toList();
  }

  /** Whether there is nothing to check, because access is not controlled or this is an admin. */
  public boolean isUnrestricted() {
    return !AccessSettings.guardsServer(services.settings()) || is(Grantee.ADMIN);
  }

  public boolean canSee(Table table) {
    return owns(table)
        || holdings().grants().stream().anyMatch(entry -> covers(entry, table.name()));
  }

  public boolean canSee(Database database) {
    String name = database.name();
    return ownsDatabase(name)
        || is(database.ownedBy())
        || holdings().grants().stream()
            .anyMatch(
                entry ->
                    covers(entry, new TableName(name, ""))
                        || (entry.on() instanceof TableTarget(TableName table)
                            && table.database().equals(name)))
        || services.metastore().catalog().tables(name).stream().anyMatch(this::owns);
  }

  /** Refuses what runs code on the server, unless that has been granted. */
  public void requireExecute(String action) {
    if (!isUnrestricted()
        && !holds(Privilege.EXECUTE, false, entry -> entry.on() instanceof ServerTarget)) {
      throw denied(action + " needs the EXECUTE privilege on the server");
    }
  }

  /** Whether listings can leave anything out. */
  boolean ownsEverything() {
    return !AccessSettings.checksPrivileges(services.settings()) || is(Grantee.ADMIN);
  }

  Grantee self() {
    return self;
  }

  /** Whether this is the grantee, or has it in force as a role. */
  boolean is(Grantee grantee) {
    return holdings().identities().contains(grantee);
  }

  List<String> roles() {
    return holdings().identities().stream()
        .filter(held -> held.kind() == Grantee.Kind.ROLE)
        .map(Grantee::name)
        .sorted()
        .toList();
  }

  /** A database's owner has an owner's rights over all that is in it. */
  boolean owns(Table table) {
    return ownsEverything() || is(table.ownedBy()) || ownsDatabase(table.name().database());
  }

  /** Everyone may make tables in a database that the role public owns, but no one owns it. */
  boolean ownsDatabase(String name) {
    return ownsEverything()
        || ownedDatabases.computeIfAbsent(
            name,
            _ ->
                services
                    .metastore()
                    .catalog()
                    .findDatabase(name)
                    .map(Database::ownedBy)
                    .filter(owner -> !owner.equals(Grantee.PUBLIC) && is(owner))
                    .isPresent());
  }

  boolean has(Privilege privilege, Table table, boolean withGrantOption) {
    return owns(table) || holds(privilege, withGrantOption, entry -> covers(entry, table.name()));
  }

  boolean has(Privilege privilege, Database database, boolean withGrantOption) {
    return ownsDatabase(database.name())
        || (privilege == Privilege.CREATE && !withGrantOption && is(database.ownedBy()))
        || holds(
            privilege, withGrantOption, entry -> covers(entry, new TableName(database.name(), "")));
  }

  boolean has(Privilege privilege, Location location, boolean withGrantOption) {
    return holds(
        privilege,
        withGrantOption,
        entry ->
            entry.on() instanceof LocationTarget(String root)
                && new Location(root).contains(location));
  }

  boolean hasOnServer(Privilege privilege, boolean withGrantOption) {
    return holds(privilege, withGrantOption, entry -> entry.on() instanceof ServerTarget);
  }

  void requireAdmin(String action) {
    if (!isUnrestricted()) {
      throw denied(action + " needs the admin role, after SET ROLE admin");
    }
  }

  SkepException denied(String reason) {
    return new SkepException(
        ErrorCode.ACCESS_DENIED, "Permission denied: %s (%s)".formatted(reason, self));
  }

  private boolean holds(
      Privilege privilege, boolean withGrantOption, Predicate<Grants.Entry> covers) {
    return holdings().grants().stream()
        .anyMatch(
            entry ->
                privilege.isGivenBy(entry)
                    && (entry.grantOption() || !withGrantOption)
                    && covers.test(entry));
  }

  private static boolean covers(Grants.Entry entry, TableName table) {
    return switch (entry.on()) {
      case TableTarget(TableName name) -> name.equals(table);
      case DatabaseTarget(String database) -> database.equals(table.database());
      case ServerTarget _ -> !entry.privilege().equals(Privilege.EXECUTE.name());
      case LocationTarget _ -> false;
    };
  }

  private synchronized Holdings holdings() {
    if (holdings == null) {
      Set<Grantee> held = identities.apply(memberships(services));
      holdings = new Holdings(held, services.metastore().grants().heldBy(List.copyOf(held)));
    }
    return holdings;
  }

  private static Set<Grantee> allRoles(Grantee grantee, List<Grants.Membership> memberships) {
    Set<Grantee> all = grantee.withRoles(memberships);
    all.addAll(Grantee.PUBLIC.withRoles(memberships));
    return all;
  }
}
