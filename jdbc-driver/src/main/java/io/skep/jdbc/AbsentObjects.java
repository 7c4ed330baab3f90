package io.skep.jdbc;

import java.sql.ResultSet;

/** The kinds of object that Hive does not have: no rows, under the columns that JDBC names. */
abstract class AbsentObjects extends Capabilities {
  AbsentObjects() {}

  @Override
  public ResultSet getProcedures(String catalog, String schema, String procedure) {
    return SkepResultSet.empty(
        "PROCEDURE_CAT PROCEDURE_SCHEM PROCEDURE_NAME RESERVED_1 RESERVED_2 RESERVED_3"
            + " REMARKS PROCEDURE_TYPE:SMALLINT SPECIFIC_NAME");
  }

  @Override
  public ResultSet getProcedureColumns(
      String catalog, String schema, String procedure, String column) {
    return SkepResultSet.empty(
        "PROCEDURE_CAT PROCEDURE_SCHEM PROCEDURE_NAME COLUMN_NAME COLUMN_TYPE:SMALLINT"
            + " DATA_TYPE:INT TYPE_NAME PRECISION:INT LENGTH:INT SCALE:SMALLINT RADIX:SMALLINT"
            + " NULLABLE:SMALLINT REMARKS COLUMN_DEF SQL_DATA_TYPE:INT SQL_DATETIME_SUB:INT"
            + " CHAR_OCTET_LENGTH:INT ORDINAL_POSITION:INT IS_NULLABLE SPECIFIC_NAME");
  }

  @Override
  public ResultSet getColumnPrivileges(String catalog, String schema, String table, String column) {
    return SkepResultSet.empty(
        "TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME GRANTOR GRANTEE PRIVILEGE" + " IS_GRANTABLE");
  }

  @Override
  public ResultSet getBestRowIdentifier(
      String catalog, String schema, String table, int scope, boolean nullable) {
    return SkepResultSet.empty(
        "SCOPE:SMALLINT COLUMN_NAME DATA_TYPE:INT TYPE_NAME COLUMN_SIZE:INT"
            + " BUFFER_LENGTH:INT DECIMAL_DIGITS:SMALLINT PSEUDO_COLUMN:SMALLINT");
  }

  @Override
  public ResultSet getVersionColumns(String catalog, String schema, String table) {
    return getBestRowIdentifier(catalog, schema, table, bestRowSession, true);
  }

  @Override
  public ResultSet getIndexInfo(
      String catalog, String schema, String table, boolean unique, boolean approximate) {
    return SkepResultSet.empty(
        "TABLE_CAT TABLE_SCHEM TABLE_NAME NON_UNIQUE:BOOLEAN INDEX_QUALIFIER INDEX_NAME"
            + " TYPE:SMALLINT ORDINAL_POSITION:SMALLINT COLUMN_NAME ASC_OR_DESC"
            + " CARDINALITY:BIGINT PAGES:BIGINT FILTER_CONDITION");
  }

  @Override
  public ResultSet getUDTs(String catalog, String schema, String type, int[] types) {
    return SkepResultSet.empty(
        "TYPE_CAT TYPE_SCHEM TYPE_NAME CLASS_NAME DATA_TYPE:INT REMARKS" + " BASE_TYPE:SMALLINT");
  }

  @Override
  public ResultSet getSuperTypes(String catalog, String schema, String type) {
    return SkepResultSet.empty(
        "TYPE_CAT TYPE_SCHEM TYPE_NAME SUPERTYPE_CAT SUPERTYPE_SCHEM SUPERTYPE_NAME");
  }

  @Override
  public ResultSet getSuperTables(String catalog, String schema, String table) {
    return SkepResultSet.empty("TABLE_CAT TABLE_SCHEM TABLE_NAME SUPERTABLE_NAME");
  }

  @Override
  public ResultSet getAttributes(String catalog, String schema, String type, String attribute) {
    return SkepResultSet.empty(
        "TYPE_CAT TYPE_SCHEM TYPE_NAME ATTR_NAME DATA_TYPE:INT ATTR_TYPE_NAME"
            + " ATTR_SIZE:INT DECIMAL_DIGITS:INT NUM_PREC_RADIX:INT NULLABLE:INT REMARKS"
            + " ATTR_DEF SQL_DATA_TYPE:INT SQL_DATETIME_SUB:INT CHAR_OCTET_LENGTH:INT"
            + " ORDINAL_POSITION:INT IS_NULLABLE SCOPE_CATALOG SCOPE_SCHEMA SCOPE_TABLE"
            + " SOURCE_DATA_TYPE:SMALLINT");
  }

  @Override
  public ResultSet getFunctionColumns(
      String catalog, String schema, String function, String column) {
    return SkepResultSet.empty(
        "FUNCTION_CAT FUNCTION_SCHEM FUNCTION_NAME COLUMN_NAME COLUMN_TYPE:SMALLINT"
            + " DATA_TYPE:INT TYPE_NAME PRECISION:INT LENGTH:INT SCALE:SMALLINT RADIX:SMALLINT"
            + " NULLABLE:SMALLINT REMARKS CHAR_OCTET_LENGTH:INT ORDINAL_POSITION:INT IS_NULLABLE"
            + " SPECIFIC_NAME");
  }

  @Override
  public ResultSet getPseudoColumns(String catalog, String schema, String table, String column) {
    return SkepResultSet.empty(
        "TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE:INT COLUMN_SIZE:INT"
            + " DECIMAL_DIGITS:INT NUM_PREC_RADIX:INT COLUMN_USAGE REMARKS CHAR_OCTET_LENGTH:INT"
            + " IS_NULLABLE");
  }
}
