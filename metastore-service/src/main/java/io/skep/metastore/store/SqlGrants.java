package io.skep.metastore.store;

import io.skep.core.catalog.GrantTarget;
import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Grants;
import io.skep.core.catalog.TableName;
import io.skep.metastore.sql.SqlDatabase;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Roles and privileges in SQL. */
final class SqlGrants implements Grants {
  private static final String SELECT =
      """
      SELECT g.target_kind, g.target, t.database_name, t.name, g.privilege_name, g.grantee_kind,
        g.grantee_name, g.grantor, g.has_option, g.granted
      FROM skep_grants g LEFT JOIN skep_tables t ON t.id = g.table_id
      """;
  private static final String TARGET = "target_kind = ? AND table_id = ? AND target = ?";
  private static final String ENTRY =
      " WHERE "
          + TARGET
          + " AND privilege_name = ? AND grantee_kind = ? AND grantee_name = ? AND grantor = ?";
  private static final String MEMBER =
      " WHERE role_name = ? AND member_kind = ? AND member_name = ?";

  private final SqlDatabase sql;

  SqlGrants(SqlDatabase sql) {
    this.sql = sql;
  }

  @Override
  public List<String> roles() {
    return sql.strings("SELECT name FROM skep_roles ORDER BY name");
  }

  @Override
  public void createRole(String role) {
    String name = Grantee.role(role).name();
    Refusals.checkName("role", name);
    sql.change(
        () -> {
          if (sql.update("{insertIfAbsent} INTO skep_roles VALUES (?)", name) == 0) {
            throw Refusals.exists("Role " + name);
          }
        });
  }

  @Override
  public void dropRole(String role) {
    Grantee dropped = Grantee.role(role);
    if (dropped.equals(Grantee.ADMIN) || dropped.equals(Grantee.PUBLIC)) {
      throw Refusals.invalid("The roles public and admin cannot be dropped");
    }
    String name = dropped.name();
    sql.change(
        () -> {
          require(dropped);
          sql.update("DELETE FROM skep_roles WHERE name = ?", name);
          sql.update(
              "DELETE FROM skep_members WHERE role_name = ? OR (member_kind = 'ROLE' AND member_name = ?)",
              name,
              name);
          sql.update(
              "DELETE FROM skep_grants WHERE grantee_kind = 'ROLE' AND grantee_name = ?", name);
        });
  }

  @Override
  public List<Membership> memberships() {
    return sql.list(
        "SELECT role_name, member_kind, member_name, grantor, has_option, granted FROM skep_members ORDER BY 1, 2, 3",
        row ->
            new Membership(
                row.getString(1),
                grantee(row, 2),
                row.getString(4),
                row.getBoolean(5),
                Instant.ofEpochMilli(row.getLong(6))));
  }

  @Override
  public void grantRoles(List<Membership> memberships) {
    sql.change(() -> memberships.forEach(this::grantRole));
  }

  @Override
  public void revokeRoles(List<Membership> memberships, boolean optionOnly) {
    sql.change(
        () -> {
          for (Membership membership : memberships) {
            require(Grantee.role(membership.role()));
            sql.update(
                (optionOnly ? "UPDATE skep_members SET has_option = 0" : "DELETE FROM skep_members")
                    + MEMBER,
                key(membership));
          }
        });
  }

  @Override
  public List<Entry> all() {
    return select("1 = 1", List.of());
  }

  @Override
  public List<Entry> heldBy(List<Grantee> grantees) {
    return SqlDatabase.chunks(grantees.stream().map(Grantee::name).distinct().toList()).stream()
        .flatMap(
            names ->
                select("grantee_name IN (" + SqlDatabase.placeholders(names.size()) + ")", names)
                    .stream())
        .filter(entry -> grantees.contains(entry.to()))
        .toList();
  }

  @Override
  public List<Entry> on(GrantTarget target) {
    return select(TARGET, key(target));
  }

  @Override
  public void grant(List<Entry> entries) {
    sql.change(() -> entries.forEach(this::grant));
  }

  private void grant(Entry entry) {
    require(entry.to());
    List<?> key = key(entry);
    if (!sql.exists("SELECT 1 FROM skep_grants" + ENTRY, key)) {
      sql.update(
          """
          INSERT INTO skep_grants (target_kind, table_id, target, privilege_name, grantee_kind,
            grantee_name, grantor, has_option, granted) VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?)
          """,
          key,
          entry.granted().toEpochMilli());
    }
    if (entry.grantOption()) {
      sql.update("UPDATE skep_grants SET has_option = 1" + ENTRY, key);
    }
  }

  @Override
  public void revoke(List<Entry> entries, boolean optionOnly) {
    String action =
        optionOnly ? "UPDATE skep_grants SET has_option = 0" : "DELETE FROM skep_grants";
    sql.change(() -> entries.forEach(entry -> sql.update(action + ENTRY, key(entry))));
  }

  private void grantRole(Membership membership) {
    Grantee role = Grantee.role(membership.role());
    require(role);
    require(membership.member());
    if (role.equals(Grantee.PUBLIC)) {
      throw Refusals.invalid("Every user holds the role public already");
    }
    if (role.withRoles(memberships()).contains(membership.member())) {
      throw Refusals.invalid(
          "Cannot grant %s to %s, as it would then hold itself"
              .formatted(role, membership.member()));
    }
    sql.update(
        "{insertIfAbsent} INTO skep_members VALUES (?, ?, ?, ?, 0, ?)",
        key(membership),
        membership.grantor(),
        membership.granted().toEpochMilli());
    if (membership.adminOption()) {
      sql.update("UPDATE skep_members SET has_option = 1" + MEMBER, key(membership));
    }
  }

  private void require(Grantee grantee) {
    Refusals.checkName("grantee", grantee.name());
    if (grantee.kind() == Grantee.Kind.ROLE
        && !sql.exists("SELECT 1 FROM skep_roles WHERE name = ?", grantee.name())) {
      throw Refusals.invalid("Role " + grantee.name() + " does not exist");
    }
  }

  private List<Entry> select(String condition, List<?> arguments) {
    return sql.list(
        SELECT + "WHERE " + condition + " ORDER BY g.ticket",
        row ->
            new Entry(
                target(row),
                row.getString(5),
                grantee(row, 6),
                row.getString(8),
                row.getBoolean(9),
                Instant.ofEpochMilli(row.getLong(10))),
        arguments);
  }

  private static GrantTarget target(ResultSet row) throws SQLException {
    return switch (row.getString(1)) {
      case "TABLE" ->
          new GrantTarget.TableTarget(new TableName(row.getString(3), row.getString(4)));
      case "DATABASE" -> new GrantTarget.DatabaseTarget(row.getString(2));
      case "LOCATION" -> new GrantTarget.LocationTarget(row.getString(2));
      case "SERVER" -> new GrantTarget.ServerTarget();
      default -> throw new SQLException("Unknown kind of grant: " + row.getString(1));
    };
  }

  private static Grantee grantee(ResultSet row, int firstColumn) throws SQLException {
    return new Grantee(
        Grantee.Kind.valueOf(row.getString(firstColumn)), row.getString(firstColumn + 1));
  }

  private List<?> key(GrantTarget target) {
    return switch (target) {
      case GrantTarget.TableTarget(TableName table) ->
          List.of("TABLE", TableIds.get(sql, table), "");
      case GrantTarget.DatabaseTarget(String database) -> {
        new DatabaseStore(sql).require(database);
        yield List.of("DATABASE", 0, database);
      }
      case GrantTarget.LocationTarget(String location) -> List.of("LOCATION", 0, location);
      case GrantTarget.ServerTarget _ -> List.of("SERVER", 0, "");
    };
  }

  private List<?> key(Entry entry) {
    List<Object> key = new ArrayList<>(key(entry.on()));
    key.addAll(
        List.of(entry.privilege(), entry.to().kind().name(), entry.to().name(), entry.grantor()));
    return key;
  }

  private static List<?> key(Membership membership) {
    return List.of(
        Grantee.role(membership.role()).name(),
        membership.member().kind().name(),
        membership.member().name());
  }
}
