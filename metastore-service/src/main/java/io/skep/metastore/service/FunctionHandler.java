package io.skep.metastore.service;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.StoredFunction;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.metastore.filter.Wildcards;
import io.skep.metastore.hive.CatalogStructs;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.HiveNames;
import io.skep.thrift.metastore.FunctionCalls;
import io.skep.thrift.metastore.GetAllFunctionsResponse;
import io.skep.thrift.metastore.GetFunctionsRequest;
import io.skep.thrift.metastore.GetFunctionsResponse;
import io.skep.thrift.metastore.HmsFunction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hive's calls on permanent functions. */
final class FunctionHandler implements FunctionCalls.Iface {
  private final Catalog catalog;

  FunctionHandler(Backend backend) {
    catalog = backend.catalog();
  }

  @Override
  public void create_function(HmsFunction function) {
    catalog.apply(List.of(new CatalogChange.CreateFunction(CatalogStructs.toFunction(function))));
  }

  @Override
  public void alter_function(String database, String name, HmsFunction function) {
    catalog.apply(
        List.of(
            drop(database, name),
            new CatalogChange.CreateFunction(CatalogStructs.toFunction(function))));
  }

  @Override
  public void drop_function(String database, String name) {
    catalog.apply(List.of(drop(database, name)));
  }

  /** Spark looks for the words "NAME does not exist". */
  @Override
  public HmsFunction get_function(@Nullable String database, String name) {
    String within = HiveNames.database(database);
    return catalog
        .findFunction(within, Fields.text(name))
        .map(CatalogStructs::toStruct)
        .orElseThrow(
            () ->
                new SkepException(
                    ErrorCode.FUNCTION_NOT_FOUND,
                    "Function " + within + "." + name + " does not exist"));
  }

  @Override
  public List<String> get_functions(@Nullable String database, @Nullable String pattern) {
    return catalog.functions(HiveNames.database(database)).stream()
        .map(StoredFunction::name)
        .filter(Wildcards.names(pattern))
        .toList();
  }

  @Override
  public GetFunctionsResponse get_functions_req(GetFunctionsRequest request) {
    List<String> names = get_functions(request.getDbName(), request.getPattern());
    return request.isReturnNames()
        ? new GetFunctionsResponse().setFunction_names(names)
        : new GetFunctionsResponse()
            .setFunctions(
                names.stream().map(name -> get_function(request.getDbName(), name)).toList());
  }

  @Override
  public GetAllFunctionsResponse get_all_functions() {
    return new GetAllFunctionsResponse()
        .setFunctions(
            catalog.databaseNames().stream()
                .flatMap(database -> catalog.functions(database).stream())
                .map(CatalogStructs::toStruct)
                .toList());
  }

  private static CatalogChange drop(String database, String name) {
    return new CatalogChange.DropFunction(HiveNames.database(database), Fields.text(name));
  }
}
