package io.skep.metastore.hive;

import io.skep.core.catalog.GrantTarget;
import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Grants;
import io.skep.core.catalog.TableName;
import io.skep.thrift.metastore.HiveObjectPrivilege;
import io.skep.thrift.metastore.HiveObjectRef;
import io.skep.thrift.metastore.HiveObjectType;
import io.skep.thrift.metastore.PrincipalType;
import io.skep.thrift.metastore.PrivilegeGrantInfo;
import io.skep.thrift.metastore.RolePrincipalGrant;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Converts grants and memberships. */
public final class GrantStructs {
  private GrantStructs() {}

  public static Grantee toGrantee(@Nullable PrincipalType type, @Nullable String name) {
    return new Grantee(
        Grantee.Kind.valueOf(Fields.required(type, "The principal's type").name()),
        Fields.required(name, "The principal's name"));
  }

  public static GrantTarget toTarget(HiveObjectRef object) {
    return switch (Fields.required(object.getObjectType(), "The object's type")) {
      case GLOBAL -> new GrantTarget.ServerTarget();
      case DATABASE -> new GrantTarget.DatabaseTarget(HiveNames.database(object.getDbName()));
      case TABLE ->
          new GrantTarget.TableTarget(HiveNames.table(object.getDbName(), object.getObjectName()));
      case PARTITION, COLUMN, DATACONNECTOR ->
          throw Fields.invalid("Skep keeps no privileges on a " + object.getObjectType());
    };
  }

  public static Grants.Entry toEntry(HiveObjectPrivilege struct) {
    PrivilegeGrantInfo info = Fields.required(struct.getGrantInfo(), "grantInfo");
    return new Grants.Entry(
        toTarget(Fields.required(struct.getHiveObject(), "hiveObject")),
        Fields.required(info.getPrivilege(), "The privilege").toUpperCase(Locale.ROOT),
        toGrantee(struct.getPrincipalType(), struct.getPrincipalName()),
        Fields.text(info.getGrantor()),
        info.isGrantOption(),
        Fields.time(info.getCreateTime()));
  }

  /** Nothing for a grant on a location, which Hive's protocol cannot express. */
  public static Optional<HiveObjectPrivilege> toStruct(Grants.Entry entry) {
    HiveObjectRef object = new HiveObjectRef().setCatName(HiveNames.CATALOG);
    switch (entry.on()) {
      case GrantTarget.TableTarget(TableName table) ->
          object
              .setObjectType(HiveObjectType.TABLE)
              .setDbName(table.database())
              .setObjectName(table.table());
      case GrantTarget.DatabaseTarget(String database) ->
          object.setObjectType(HiveObjectType.DATABASE).setDbName(database);
      case GrantTarget.ServerTarget _ -> object.setObjectType(HiveObjectType.GLOBAL);
      case GrantTarget.LocationTarget _ -> {
        return Optional.empty();
      }
    }
    PrivilegeGrantInfo info =
        new PrivilegeGrantInfo(
            entry.privilege(),
            Fields.seconds(entry.granted()),
            entry.grantor(),
            PrincipalType.USER,
            entry.grantOption());
    return Optional.of(
        new HiveObjectPrivilege(object, entry.to().name(), type(entry.to()), info, "SQL"));
  }

  public static Grants.Membership toMembership(RolePrincipalGrant struct) {
    return new Grants.Membership(
        Fields.text(struct.getRoleName()),
        toGrantee(struct.getPrincipalType(), struct.getPrincipalName()),
        Fields.text(struct.getGrantorName()),
        struct.isGrantOption(),
        Fields.time(struct.getGrantTime()));
  }

  public static RolePrincipalGrant toStruct(Grants.Membership membership) {
    return new RolePrincipalGrant(
        membership.role(),
        membership.member().name(),
        type(membership.member()),
        membership.adminOption(),
        Fields.seconds(membership.granted()),
        membership.grantor(),
        PrincipalType.USER);
  }

  private static PrincipalType type(Grantee grantee) {
    return PrincipalType.valueOf(grantee.kind().name());
  }
}
