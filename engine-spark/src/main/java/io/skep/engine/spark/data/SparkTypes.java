package io.skep.engine.spark.data;

import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.core.vector.TimeVector;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;

/**
 * The Spark types that hold Hive's. As in the local engine, struct fields are numbered, and a union
 * is a struct of its tag and its alternatives. A time is 12 bytes that sort as the times do.
 */
public final class SparkTypes {
  private static final int TIME_BYTES = Long.BYTES + Integer.BYTES;

  private SparkTypes() {}

  public static DataType of(Type type) {
    return switch (type) {
      case Primitive primitive -> primitive(primitive);
      case DecimalType decimal -> DataTypes.createDecimalType(decimal.precision(), decimal.scale());
      case CharType _, VarcharType _ -> DataTypes.StringType;
      case ArrayType array -> DataTypes.createArrayType(of(array.element()));
      case MapType map -> DataTypes.createMapType(of(map.key()), of(map.value()));
      case StructType struct ->
          struct(struct.fields().isEmpty() ? List.of(Primitive.VOID) : struct.fieldTypes());
      case UnionType union ->
          struct(Stream.concat(Stream.of(Primitive.INT), union.alternatives().stream()).toList());
    };
  }

  public static org.apache.spark.sql.types.StructType struct(List<Type> types) {
    StructField[] fields = new StructField[types.size()];
    Arrays.setAll(fields, i -> DataTypes.createStructField("f" + i, of(types.get(i)), true));
    return DataTypes.createStructType(fields);
  }

  public static byte[] encodeTime(long seconds, int nanos) {
    return ByteBuffer.allocate(TIME_BYTES).putLong(seconds ^ Long.MIN_VALUE).putInt(nanos).array();
  }

  static void decodeTime(byte[] encoded, TimeVector target, int row) {
    ByteBuffer bytes = ByteBuffer.wrap(encoded);
    target.setTime(row, bytes.getLong() ^ Long.MIN_VALUE, bytes.getInt());
  }

  private static DataType primitive(Primitive type) {
    return switch (type) {
      case BOOLEAN -> DataTypes.BooleanType;
      case TINYINT -> DataTypes.ByteType;
      case SMALLINT -> DataTypes.ShortType;
      case VOID, INT, INTERVAL_YEAR_MONTH -> DataTypes.IntegerType;
      case BIGINT -> DataTypes.LongType;
      case FLOAT -> DataTypes.FloatType;
      case DOUBLE -> DataTypes.DoubleType;
      case STRING -> DataTypes.StringType;
      case DATE -> DataTypes.DateType;
      case BINARY, TIMESTAMP, TIMESTAMP_LOCAL_TZ, INTERVAL_DAY_TIME -> DataTypes.BinaryType;
    };
  }
}
