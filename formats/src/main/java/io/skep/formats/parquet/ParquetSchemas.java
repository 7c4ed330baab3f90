package io.skep.formats.parquet;

import io.skep.core.catalog.Column;
import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.formats.io.DecimalBytes;
import io.skep.formats.spi.FileKind;
import java.util.List;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;

/** The Parquet schema of a table. Decimals and timestamps are as Hive writes them. */
final class ParquetSchemas {
  private ParquetSchemas() {}

  static MessageType of(List<Column> columns) {
    Types.MessageTypeBuilder message = Types.buildMessage();
    columns.forEach(
        column -> message.addField(field(column.name(), column.type(), Repetition.OPTIONAL)));
    return message.named("hive_schema");
  }

  private static org.apache.parquet.schema.Type field(
      String name, Type type, Repetition repetition) {
    return switch (type) {
      case ArrayType array ->
          Types.buildGroup(repetition)
              .as(LogicalTypeAnnotation.listType())
              .addField(
                  new GroupType(
                      Repetition.REPEATED,
                      "list",
                      field("element", array.element(), Repetition.OPTIONAL)))
              .named(name);
      case MapType map ->
          Types.buildGroup(repetition)
              .as(LogicalTypeAnnotation.mapType())
              .addField(
                  new GroupType(
                      Repetition.REPEATED,
                      "key_value",
                      field("key", map.key(), Repetition.REQUIRED),
                      field("value", map.value(), Repetition.OPTIONAL)))
              .named(name);
      case StructType struct ->
          new GroupType(
              repetition,
              name,
              struct.fields().stream()
                  .map(each -> field(each.name(), each.type(), Repetition.OPTIONAL))
                  .toList());
      case DecimalType decimal ->
          Types.primitive(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY, repetition)
              .length(DecimalBytes.lengthFor(decimal.precision()))
              .as(LogicalTypeAnnotation.decimalType(decimal.scale(), decimal.precision()))
              .named(name);
      case CharType _, VarcharType _ -> field(name, Primitive.STRING, repetition);
      case Primitive primitive -> primitive(primitive, repetition).named(name);
      case UnionType _ -> throw FileKind.PARQUET.cannotHold(type);
    };
  }

  private static Types.PrimitiveBuilder<PrimitiveType> primitive(
      Primitive type, Repetition repetition) {
    return switch (type) {
      case BOOLEAN -> Types.primitive(PrimitiveTypeName.BOOLEAN, repetition);
      case TINYINT ->
          Types.primitive(PrimitiveTypeName.INT32, repetition)
              .as(LogicalTypeAnnotation.intType(8, true));
      case SMALLINT ->
          Types.primitive(PrimitiveTypeName.INT32, repetition)
              .as(LogicalTypeAnnotation.intType(16, true));
      case INT, VOID -> Types.primitive(PrimitiveTypeName.INT32, repetition);
      case BIGINT -> Types.primitive(PrimitiveTypeName.INT64, repetition);
      case FLOAT -> Types.primitive(PrimitiveTypeName.FLOAT, repetition);
      case DOUBLE -> Types.primitive(PrimitiveTypeName.DOUBLE, repetition);
      case STRING ->
          Types.primitive(PrimitiveTypeName.BINARY, repetition)
              .as(LogicalTypeAnnotation.stringType());
      case BINARY -> Types.primitive(PrimitiveTypeName.BINARY, repetition);
      case DATE ->
          Types.primitive(PrimitiveTypeName.INT32, repetition).as(LogicalTypeAnnotation.dateType());
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ -> Types.primitive(PrimitiveTypeName.INT96, repetition);
      case INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME -> throw FileKind.PARQUET.cannotHold(type);
    };
  }
}
