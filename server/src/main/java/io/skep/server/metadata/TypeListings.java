package io.skep.server.metadata;

import io.skep.core.catalog.Table;
import io.skep.server.command.Command;
import java.sql.DatabaseMetaData;
import java.util.Arrays;
import java.util.stream.Stream;

/** The listings that do not depend on what the catalog holds. */
public final class TypeListings {
  private static final Layout TYPES =
      new Layout(
          """
          TYPE_NAME, DATA_TYPE int, PRECISION int, LITERAL_PREFIX, LITERAL_SUFFIX, CREATE_PARAMS,
          NULLABLE smallint, CASE_SENSITIVE boolean, SEARCHABLE smallint,
          UNSIGNED_ATTRIBUTE boolean, FIXED_PREC_SCALE boolean, AUTO_INCREMENT boolean,
          LOCAL_TYPE_NAME, MINIMUM_SCALE smallint, MAXIMUM_SCALE smallint, SQL_DATA_TYPE int,
          SQL_DATETIME_SUB int, NUM_PREC_RADIX int
          """);
  private static final Layout CATALOGS = new Layout("TABLE_CAT");
  private static final Layout TABLE_TYPES = new Layout("TABLE_TYPE");

  private TypeListings() {}

  public static Command types() {
    return TYPES.listing(() -> Arrays.stream(SqlType.values()).map(TypeListings::describe));
  }

  /** Hive's clients see no catalogs. */
  public static Command catalogs() {
    return CATALOGS.listing(Stream::empty);
  }

  public static Command tableTypes() {
    return TABLE_TYPES.listing(
        () ->
            Arrays.stream(Table.Kind.values())
                .map(TypeListings::tableType)
                .distinct()
                .map(type -> TABLE_TYPES.row().set("TABLE_TYPE", type)));
  }

  static String tableType(Table.Kind kind) {
    return switch (kind) {
      case MANAGED_TABLE, EXTERNAL_TABLE -> "TABLE";
      case VIRTUAL_VIEW -> "VIEW";
      case MATERIALIZED_VIEW -> "MATERIALIZED_VIEW";
    };
  }

  private static Layout.Row describe(SqlType type) {
    return TYPES
        .row()
        .set("TYPE_NAME", type.typeName())
        .set("DATA_TYPE", type.code())
        .set("PRECISION", type.maxPrecision())
        .set("NULLABLE", DatabaseMetaData.typeNullable)
        .set("CASE_SENSITIVE", type == SqlType.STRING)
        .set(
            "SEARCHABLE",
            type.isComplex() ? DatabaseMetaData.typePredNone : DatabaseMetaData.typeSearchable)
        .set("UNSIGNED_ATTRIBUTE", type.radix() == null)
        .set("FIXED_PREC_SCALE", false)
        .set("AUTO_INCREMENT", false)
        .set("MINIMUM_SCALE", 0)
        .set("MAXIMUM_SCALE", 0)
        .set("NUM_PREC_RADIX", type.radix());
  }
}
