package io.skep.metastore.service;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Grants;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.GrantStructs;
import io.skep.thrift.metastore.AccessCalls;
import io.skep.thrift.metastore.GetPrincipalsInRoleRequest;
import io.skep.thrift.metastore.GetPrincipalsInRoleResponse;
import io.skep.thrift.metastore.GetRoleGrantsForPrincipalRequest;
import io.skep.thrift.metastore.GetRoleGrantsForPrincipalResponse;
import io.skep.thrift.metastore.GrantRevokePrivilegeRequest;
import io.skep.thrift.metastore.GrantRevokePrivilegeResponse;
import io.skep.thrift.metastore.GrantRevokeRoleRequest;
import io.skep.thrift.metastore.GrantRevokeRoleResponse;
import io.skep.thrift.metastore.HiveObjectPrivilege;
import io.skep.thrift.metastore.HiveObjectRef;
import io.skep.thrift.metastore.HiveObjectType;
import io.skep.thrift.metastore.HmsRole;
import io.skep.thrift.metastore.PrincipalType;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hive's calls on roles and privileges. The port admits only trusted users, so none is checked. */
final class AccessHandler implements AccessCalls.Iface {
  private final Grants grants;

  AccessHandler(Grants grants) {
    this.grants = grants;
  }

  @Override
  public boolean create_role(HmsRole role) {
    grants.createRole(Fields.text(role.getRoleName()));
    return true;
  }

  @Override
  public boolean drop_role(String role) {
    grants.dropRole(Fields.text(role));
    return true;
  }

  @Override
  public List<String> get_role_names() {
    return grants.roles();
  }

  @Override
  public GrantRevokeRoleResponse grant_revoke_role(GrantRevokeRoleRequest request) {
    List<Grants.Membership> membership =
        List.of(
            new Grants.Membership(
                Fields.text(request.getRoleName()),
                GrantStructs.toGrantee(request.getPrincipalType(), request.getPrincipalName()),
                Fields.text(request.getGrantor()),
                request.isGrantOption(),
                Instant.now()));
    switch (Fields.required(request.getRequestType(), "requestType")) {
      case GRANT -> grants.grantRoles(membership);
      case REVOKE -> grants.revokeRoles(membership, request.isGrantOption());
    }
    return new GrantRevokeRoleResponse().setSuccess(true);
  }

  @Override
  public List<HmsRole> list_roles(String name, PrincipalType type) {
    return rolesOf(GrantStructs.toGrantee(type, name))
        .map(held -> new HmsRole(held.role(), Fields.seconds(held.granted()), held.grantor()))
        .toList();
  }

  @Override
  public GetPrincipalsInRoleResponse get_principals_in_role(GetPrincipalsInRoleRequest request) {
    return new GetPrincipalsInRoleResponse(
        grants.memberships().stream()
            .filter(membership -> membership.role().equalsIgnoreCase(request.getRoleName()))
            .map(GrantStructs::toStruct)
            .toList());
  }

  @Override
  public GetRoleGrantsForPrincipalResponse get_role_grants_for_principal(
      GetRoleGrantsForPrincipalRequest request) {
    return new GetRoleGrantsForPrincipalResponse(
        rolesOf(GrantStructs.toGrantee(request.getPrincipal_type(), request.getPrincipal_name()))
            .map(GrantStructs::toStruct)
            .toList());
  }

  @Override
  public List<HiveObjectPrivilege> list_privileges(
      @Nullable String name, PrincipalType type, @Nullable HiveObjectRef object) {
    boolean everywhere =
        object == null
            || !object.isSetObjectType()
            || (object.getObjectType() != HiveObjectType.GLOBAL && !object.isSetDbName());
    return (everywhere ? grants.all() : grants.on(GrantStructs.toTarget(requireNonNull(object))))
        .stream()
            .filter(entry -> name == null || entry.to().equals(GrantStructs.toGrantee(type, name)))
            .flatMap(entry -> GrantStructs.toStruct(entry).stream())
            .toList();
  }

  @Override
  public GrantRevokePrivilegeResponse grant_revoke_privileges(GrantRevokePrivilegeRequest request) {
    List<Grants.Entry> entries =
        Fields.list(Fields.required(request.getPrivileges(), "privileges").getPrivileges()).stream()
            .map(GrantStructs::toEntry)
            .toList();
    switch (Fields.required(request.getRequestType(), "requestType")) {
      case GRANT -> grants.grant(entries);
      case REVOKE ->
          grants.revoke(
              entries.stream().flatMap(this::fromAnyGrantor).toList(),
              request.isRevokeGrantOption());
    }
    return new GrantRevokePrivilegeResponse().setSuccess(true);
  }

  private Stream<Grants.Entry> fromAnyGrantor(Grants.Entry entry) {
    return grants.on(entry.on()).stream()
        .filter(held -> held.to().equals(entry.to()) && held.privilege().equals(entry.privilege()));
  }

  private Stream<Grants.Membership> rolesOf(Grantee grantee) {
    return Stream.concat(
        grants.memberships().stream().filter(membership -> membership.member().equals(grantee)),
        Stream.of(new Grants.Membership(Grantee.PUBLIC.name(), grantee, "", false, Instant.EPOCH))
            .filter(_ -> grantee.kind() == Grantee.Kind.USER));
  }
}
