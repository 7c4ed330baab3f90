package io.skep.engine.spark.catalog;

import org.apache.spark.sql.connector.catalog.FunctionCatalog;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCatalog;
import org.apache.spark.sql.connector.catalog.TableChange;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** Where Spark looks up the {@link QueryObjects}. It lists nothing and changes nothing. */
public final class QueryCatalog implements TableCatalog, FunctionCatalog {
  public static final String NAME = "skep";

  @Override
  public void initialize(String name, CaseInsensitiveStringMap options) {}

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Table loadTable(Identifier identifier) {
    return QueryObjects.find(identifier.name(), SourceTable.class);
  }

  @Override
  public UnboundFunction loadFunction(Identifier identifier) {
    return QueryObjects.find(identifier.name(), KernelFunction.class);
  }

  @Override
  public Identifier[] listTables(String[] namespace) {
    return new Identifier[0];
  }

  @Override
  public Identifier[] listFunctions(String[] namespace) {
    return new Identifier[0];
  }

  @Override
  public Table alterTable(Identifier identifier, TableChange... changes) {
    throw new UnsupportedOperationException("Queries only read");
  }

  @Override
  public boolean dropTable(Identifier identifier) {
    return false;
  }

  @Override
  public void renameTable(Identifier from, Identifier to) {
    throw new UnsupportedOperationException("Queries only read");
  }
}
