package io.skep.server.access;

import io.skep.core.catalog.Database;
import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.SkepException;
import io.skep.hiveql.analyzer.Analysis;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.QualifiedName;
import io.skep.server.command.StatementContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The checks on tables and databases. What does not exist is left for the statement to report. */
final class TableGuard {
  private final Rights rights;
  private final StatementContext context;
  private final LocationGuard locations;

  TableGuard(Rights rights, StatementContext context, LocationGuard locations) {
    this.rights = rights;
    this.context = context;
    this.locations = locations;
  }

  void require(QualifiedName name, Privilege... privileges) {
    for (Privilege privilege : privileges) {
      stored(context.resolve(name)).ifPresent(table -> require(privilege, table));
    }
  }

  void requireOwner(QualifiedName name) {
    if (stored(context.resolve(name)).filter(table -> !rights.owns(table)).isPresent()) {
      throw rights.denied("this needs ownership of " + context.resolve(name));
    }
  }

  /** A view runs with its owner's rights, so not even its database's owner may redefine it. */
  void requireViewOwner(QualifiedName name) {
    if (!rights.ownsEverything()
        && stored(context.resolve(name)).filter(view -> !rights.is(view.ownedBy())).isPresent()) {
      throw rights.denied("only its owner may redefine " + context.resolve(name));
    }
  }

  void requireOwner(Identifier database) {
    if (database(database.name()).isPresent() && !rights.ownsDatabase(database.name())) {
      throw rights.denied("this needs ownership of the database " + database.name());
    }
  }

  void requireVisible(Identifier database) {
    if (database(database.name()).filter(found -> !rights.canSee(found)).isPresent()) {
      throw rights.denied("this needs some privilege in the database " + database.name());
    }
  }

  /** Checks that a table or view may come to have this name, and perhaps its default directory. */
  void requireCreate(QualifiedName name, boolean inDefaultDirectory) {
    TableName table = context.resolve(name);
    Optional<Database> database = database(table.database());
    if (database.isEmpty()) {
      return;
    }
    if (!rights.has(Privilege.CREATE, database.get(), false)) {
      throw rights.denied("this needs the CREATE privilege on the database " + table.database());
    }
    if (inDefaultDirectory && context.catalog().permanent().findTable(table).isEmpty()) {
      locations.requireVacant(
          context.warehouse().tableLocation(database.get(), table),
          rights.ownsDatabase(table.database()));
    }
  }

  /** What a statement names needs its user's SELECT; what a view names needs the view's owner's. */
  void requireReadable(List<Analysis.Input> inputs) {
    if (!AccessSettings.checksPrivileges(context.services().settings())) {
      return;
    }
    Map<Grantee, Rights> owners = new HashMap<>();
    for (Analysis.Input input : inputs) {
      TableName name = input.table().name();
      TableName view = input.view();
      if (view != null && context.catalog().isTemporary(name)) {
        throw rights.denied(
            "a temporary table may not stand in for " + name + " in the view " + view);
      }
      if (stored(name).isEmpty() || rights.has(Privilege.SELECT, input.table(), false)) {
        continue;
      }
      if (view == null) {
        throw lacks(Privilege.SELECT, name);
      }
      Grantee owner = context.catalog().table(view, view.toString()).ownedBy();
      if (!owners
          .computeIfAbsent(owner, _ -> Rights.ofAllRoles(owner, context.services()))
          .has(Privilege.SELECT, input.table(), true)) {
        throw rights.denied(
            "the owner of the view "
                + view
                + " lacks SELECT WITH GRANT OPTION on a table that it reads");
      }
    }
  }

  private void require(Privilege privilege, Table table) {
    if (!rights.has(privilege, table, false)) {
      throw lacks(privilege, table.name());
    }
  }

  private SkepException lacks(Privilege privilege, TableName table) {
    return rights.denied("this needs the " + privilege + " privilege on " + table);
  }

  /** Nothing for a temporary table, which is the session's own, or a view of the catalog. */
  private Optional<Table> stored(TableName name) {
    return context.catalog().isTemporary(name)
        ? Optional.empty()
        : context.catalog().permanent().findTable(name);
  }

  private Optional<Database> database(String name) {
    return context.catalog().permanent().findDatabase(name);
  }
}
