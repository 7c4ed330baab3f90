package io.skep.server.thrift;

import io.skep.core.catalog.Column;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Type;
import io.skep.core.type.VarcharType;
import io.skep.server.metadata.SqlType;
import io.skep.thrift.cli.TColumnDesc;
import io.skep.thrift.cli.TPrimitiveTypeEntry;
import io.skep.thrift.cli.TTableSchema;
import io.skep.thrift.cli.TTypeDesc;
import io.skep.thrift.cli.TTypeEntry;
import io.skep.thrift.cli.TTypeId;
import io.skep.thrift.cli.TTypeQualifierValue;
import io.skep.thrift.cli.TTypeQualifiers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Describes a result's columns. */
final class Schemas {
  /** Tells Skep's driver what is inside a complex type. Other clients ignore it. */
  private static final String FULL_TYPE = "skep.type";

  private Schemas() {}

  static TTableSchema describe(List<Column> columns) {
    List<TColumnDesc> described = new ArrayList<>();
    for (Column column : columns) {
      TTypeDesc type = new TTypeDesc(List.of(TTypeEntry.primitiveEntry(describe(column.type()))));
      described.add(
          new TColumnDesc(column.name(), type, described.size() + 1).setComment(column.comment()));
    }
    return new TTableSchema(described);
  }

  private static TPrimitiveTypeEntry describe(Type type) {
    TPrimitiveTypeEntry entry = new TPrimitiveTypeEntry(typeId(SqlType.of(type)));
    Map<String, TTypeQualifierValue> qualifiers =
        switch (type) {
          case DecimalType(int precision, int scale) ->
              Map.of(
                  "precision",
                  TTypeQualifierValue.i32Value(precision),
                  "scale",
                  TTypeQualifierValue.i32Value(scale));
          case CharType(int length) -> maxLength(length);
          case VarcharType(int length) -> maxLength(length);
          default ->
              type.isComplex()
                  ? Map.of(FULL_TYPE, TTypeQualifierValue.stringValue(type.toString()))
                  : Map.of();
        };
    return qualifiers.isEmpty() ? entry : entry.setTypeQualifiers(new TTypeQualifiers(qualifiers));
  }

  private static Map<String, TTypeQualifierValue> maxLength(int length) {
    return Map.of("characterMaximumLength", TTypeQualifierValue.i32Value(length));
  }

  private static TTypeId typeId(SqlType type) {
    return switch (type) {
      case VOID -> TTypeId.NULL_TYPE;
      case UNIONTYPE -> TTypeId.UNION_TYPE;
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE -> TTypeId.TIMESTAMPLOCALTZ_TYPE;
      default -> TTypeId.valueOf(type.name() + "_TYPE");
    };
  }
}
