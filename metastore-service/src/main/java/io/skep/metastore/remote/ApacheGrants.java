package io.skep.metastore.remote;

import io.skep.core.catalog.GrantTarget;
import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Grants;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.GrantStructs;
import io.skep.thrift.metastore.AccessCalls;
import io.skep.thrift.metastore.GetPrincipalsInRoleRequest;
import io.skep.thrift.metastore.HiveObjectRef;
import io.skep.thrift.metastore.HiveObjectType;
import io.skep.thrift.metastore.PrincipalType;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The roles and privileges in Apache Hive's metastore, for reading. */
final class ApacheGrants implements Grants {
  private static final Set<HiveObjectType> KEPT =
      Set.of(HiveObjectType.GLOBAL, HiveObjectType.DATABASE, HiveObjectType.TABLE);

  private final Failover failover;

  ApacheGrants(Failover failover) {
    this.failover = failover;
  }

  @Override
  public List<String> roles() {
    return failover.call(protocol -> new AccessCalls.Client(protocol).get_role_names()).stream()
        .map(role -> Grantee.role(role).name())
        .sorted()
        .toList();
  }

  @Override
  public List<Membership> memberships() {
    return roles().stream()
        .map(
            role ->
                failover.call(
                    protocol ->
                        new AccessCalls.Client(protocol)
                            .get_principals_in_role(new GetPrincipalsInRoleRequest(role))))
        .flatMap(response -> Fields.list(response.getPrincipalGrants()).stream())
        .map(GrantStructs::toMembership)
        .toList();
  }

  @Override
  public List<Entry> all() {
    return list(null, null);
  }

  @Override
  public List<Entry> heldBy(List<Grantee> grantees) {
    return grantees.stream()
        .flatMap(
            grantee -> list(grantee.name(), PrincipalType.valueOf(grantee.kind().name())).stream())
        .toList();
  }

  @Override
  public List<Entry> on(GrantTarget target) {
    return all().stream().filter(entry -> entry.on().equals(target)).toList();
  }

  @Override
  public void createRole(String role) {
    throw ApacheMetastore.readOnly();
  }

  @Override
  public void dropRole(String role) {
    throw ApacheMetastore.readOnly();
  }

  @Override
  public void grantRoles(List<Membership> memberships) {
    throw ApacheMetastore.readOnly();
  }

  @Override
  public void revokeRoles(List<Membership> memberships, boolean optionOnly) {
    throw ApacheMetastore.readOnly();
  }

  @Override
  public void grant(List<Entry> entries) {
    throw ApacheMetastore.readOnly();
  }

  @Override
  public void revoke(List<Entry> entries, boolean optionOnly) {
    throw ApacheMetastore.readOnly();
  }

  private List<Entry> list(@Nullable String name, @Nullable PrincipalType type) {
    return failover
        .call(
            protocol ->
                new AccessCalls.Client(protocol).list_privileges(name, type, new HiveObjectRef()))
        .stream()
        .filter(
            privilege ->
                KEPT.contains(
                    Fields.required(privilege.getHiveObject(), "hiveObject").getObjectType()))
        .map(GrantStructs::toEntry)
        .toList();
  }
}
