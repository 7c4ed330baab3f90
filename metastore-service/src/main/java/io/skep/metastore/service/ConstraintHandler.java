package io.skep.metastore.service;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.TableName;
import io.skep.metastore.hive.ConstraintStructs;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.HiveNames;
import io.skep.thrift.metastore.AddCheckConstraintRequest;
import io.skep.thrift.metastore.AddDefaultConstraintRequest;
import io.skep.thrift.metastore.AddForeignKeyRequest;
import io.skep.thrift.metastore.AddNotNullConstraintRequest;
import io.skep.thrift.metastore.AddPrimaryKeyRequest;
import io.skep.thrift.metastore.AddUniqueConstraintRequest;
import io.skep.thrift.metastore.AllTableConstraintsRequest;
import io.skep.thrift.metastore.AllTableConstraintsResponse;
import io.skep.thrift.metastore.CheckConstraintsRequest;
import io.skep.thrift.metastore.CheckConstraintsResponse;
import io.skep.thrift.metastore.ConstraintCalls;
import io.skep.thrift.metastore.DefaultConstraintsRequest;
import io.skep.thrift.metastore.DefaultConstraintsResponse;
import io.skep.thrift.metastore.DropConstraintRequest;
import io.skep.thrift.metastore.ForeignKeysRequest;
import io.skep.thrift.metastore.ForeignKeysResponse;
import io.skep.thrift.metastore.NotNullConstraintsRequest;
import io.skep.thrift.metastore.NotNullConstraintsResponse;
import io.skep.thrift.metastore.PrimaryKeysRequest;
import io.skep.thrift.metastore.PrimaryKeysResponse;
import io.skep.thrift.metastore.SQLAllTableConstraints;
import io.skep.thrift.metastore.UniqueConstraintsRequest;
import io.skep.thrift.metastore.UniqueConstraintsResponse;
import org.jspecify.annotations.Nullable;

/** Hive's calls on constraints. */
final class ConstraintHandler implements ConstraintCalls.Iface {
  private final Backend backend;

  ConstraintHandler(Backend backend) {
    this.backend = backend;
  }

  @Override
  public void add_primary_key(AddPrimaryKeyRequest request) {
    add(new SQLAllTableConstraints().setPrimaryKeys(request.getPrimaryKeyCols()));
  }

  @Override
  public void add_foreign_key(AddForeignKeyRequest request) {
    add(new SQLAllTableConstraints().setForeignKeys(request.getForeignKeyCols()));
  }

  @Override
  public void add_unique_constraint(AddUniqueConstraintRequest request) {
    add(new SQLAllTableConstraints().setUniqueConstraints(request.getUniqueConstraintCols()));
  }

  @Override
  public void add_not_null_constraint(AddNotNullConstraintRequest request) {
    add(new SQLAllTableConstraints().setNotNullConstraints(request.getNotNullConstraintCols()));
  }

  @Override
  public void add_default_constraint(AddDefaultConstraintRequest request) {
    add(new SQLAllTableConstraints().setDefaultConstraints(request.getDefaultConstraintCols()));
  }

  @Override
  public void add_check_constraint(AddCheckConstraintRequest request) {
    add(new SQLAllTableConstraints().setCheckConstraints(request.getCheckConstraintCols()));
  }

  @Override
  public void drop_constraint(DropConstraintRequest request) {
    backend.apply(
        new CatalogChange.DropConstraint(
            HiveNames.table(request.getDbname(), request.getTablename()),
            Fields.text(request.getConstraintname())));
  }

  @Override
  public PrimaryKeysResponse get_primary_keys(PrimaryKeysRequest request) {
    return new PrimaryKeysResponse(
        all(request.getDb_name(), request.getTbl_name()).getPrimaryKeys());
  }

  @Override
  public ForeignKeysResponse get_foreign_keys(ForeignKeysRequest request) {
    if (!request.isSetParent_tbl_name()) {
      return new ForeignKeysResponse(
          all(request.getForeign_db_name(), request.getForeign_tbl_name()).getForeignKeys());
    }
    return new ForeignKeysResponse(
        backend
            .catalog()
            .referringKeys(
                HiveNames.table(request.getParent_db_name(), request.getParent_tbl_name()))
            .entrySet()
            .stream()
            .filter(
                keys ->
                    !request.isSetForeign_tbl_name()
                        || keys.getKey()
                            .equals(
                                HiveNames.table(
                                    request.getForeign_db_name(), request.getForeign_tbl_name())))
            .flatMap(
                keys ->
                    Fields.list(
                        ConstraintStructs.toStructs(keys.getKey(), keys.getValue())
                            .getForeignKeys())
                        .stream())
            .toList());
  }

  @Override
  public UniqueConstraintsResponse get_unique_constraints(UniqueConstraintsRequest request) {
    return new UniqueConstraintsResponse(
        all(request.getDb_name(), request.getTbl_name()).getUniqueConstraints());
  }

  @Override
  public NotNullConstraintsResponse get_not_null_constraints(NotNullConstraintsRequest request) {
    return new NotNullConstraintsResponse(
        all(request.getDb_name(), request.getTbl_name()).getNotNullConstraints());
  }

  @Override
  public DefaultConstraintsResponse get_default_constraints(DefaultConstraintsRequest request) {
    return new DefaultConstraintsResponse(
        all(request.getDb_name(), request.getTbl_name()).getDefaultConstraints());
  }

  @Override
  public CheckConstraintsResponse get_check_constraints(CheckConstraintsRequest request) {
    return new CheckConstraintsResponse(
        all(request.getDb_name(), request.getTbl_name()).getCheckConstraints());
  }

  @Override
  public AllTableConstraintsResponse get_all_table_constraints(AllTableConstraintsRequest request) {
    return new AllTableConstraintsResponse(all(request.getDbName(), request.getTblName()));
  }

  private void add(SQLAllTableConstraints structs) {
    ConstraintStructs.toConstraints(structs)
        .forEach(
            (table, constraints) ->
                backend.apply(new CatalogChange.AddConstraints(table, constraints)));
  }

  private SQLAllTableConstraints all(@Nullable String database, @Nullable String table) {
    TableName name = HiveNames.table(database, table);
    return ConstraintStructs.toStructs(name, backend.catalog().constraints(name));
  }
}
