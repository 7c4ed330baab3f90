package io.skep.udf;

import io.skep.core.catalog.Column;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.vector.Vector;
import io.skep.hiveql.plan.Literal;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.SkepStringObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TimestampLocalTZTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.hive.serde2.typeinfo.UnionTypeInfo;

/** Between Skep's types and Hive's object inspectors. */
public final class Inspectors {
  private Inspectors() {}

  /** The inspector of what {@link ValueReader} gives for a type. */
  public static ObjectInspector of(Type type) {
    return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(typeInfo(type));
  }

  static ObjectInspector ofArgument(Type type) {
    return type == Primitive.STRING ? SkepStringObjectInspector.INSTANCE : of(type);
  }

  static ObjectInspector constant(Literal constant) {
    Type type = constant.type();
    if (type == Primitive.VOID || type instanceof UnionType) {
      return of(type);
    }
    Vector value = Vector.of(type, Collections.singletonList(constant.value()));
    return ObjectInspectorUtils.getConstantObjectInspector(
        of(type), ValueReader.of(type).read(value, 0));
  }

  public static Type type(ObjectInspector inspector) {
    return type(TypeInfoUtils.getTypeInfoFromObjectInspector(inspector));
  }

  /** The columns of the rows that an inspector describes. */
  public static List<Column> columns(ObjectInspector row) {
    return ((StructType) type(row))
        .fields().stream().map(field -> new Column(field.name(), field.type())).toList();
  }

  private static TypeInfo typeInfo(Type type) {
    return switch (type) {
      case ArrayType array -> TypeInfoFactory.getListTypeInfo(typeInfo(array.element()));
      case MapType map ->
          TypeInfoFactory.getMapTypeInfo(typeInfo(map.key()), typeInfo(map.value()));
      case StructType struct ->
          TypeInfoFactory.getStructTypeInfo(
              struct.fields().stream().map(StructType.Field::name).toList(),
              struct.fieldTypes().stream().map(Inspectors::typeInfo).toList());
      case UnionType union ->
          TypeInfoFactory.getUnionTypeInfo(
              union.alternatives().stream().map(Inspectors::typeInfo).toList());
      case Primitive.TIMESTAMP_LOCAL_TZ -> TypeInfoFactory.timestampLocalTZTypeInfo;
      default -> TypeInfoFactory.getPrimitiveTypeInfo(type.toString());
    };
  }

  private static Type type(TypeInfo info) {
    return switch (info) {
      case ListTypeInfo list -> new ArrayType(type(list.getListElementTypeInfo()));
      case MapTypeInfo map ->
          new MapType(type(map.getMapKeyTypeInfo()), type(map.getMapValueTypeInfo()));
      case StructTypeInfo struct ->
          new StructType(
              IntStream.range(0, struct.getAllStructFieldNames().size())
                  .mapToObj(
                      i ->
                          new StructType.Field(
                              struct.getAllStructFieldNames().get(i).toLowerCase(Locale.ROOT),
                              type(struct.getAllStructFieldTypeInfos().get(i))))
                  .toList());
      case UnionTypeInfo union ->
          new UnionType(union.getAllUnionObjectTypeInfos().stream().map(Inspectors::type).toList());
      case TimestampLocalTZTypeInfo _ -> Primitive.TIMESTAMP_LOCAL_TZ;
      default -> Type.parse(info.getTypeName());
    };
  }
}
