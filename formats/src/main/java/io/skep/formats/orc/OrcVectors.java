package io.skep.formats.orc;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import io.skep.formats.spi.FileKind;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DateColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.orc.TypeDescription;

/** Gives orc-core Skep's types and vectors as its own. */
record OrcVectors(boolean strict) {
  private static final int MILLIS_PER_SECOND = 1_000;

  static TypeDescription describe(Type type) {
    return switch (type) {
      case Primitive primitive -> describePrimitive(primitive);
      case DecimalType decimal ->
          TypeDescription.createDecimal()
              .withScale(decimal.scale())
              .withPrecision(decimal.precision());
      case CharType(int length) -> TypeDescription.createChar().withMaxLength(length);
      case VarcharType(int length) -> TypeDescription.createVarchar().withMaxLength(length);
      case ArrayType array -> TypeDescription.createList(describe(array.element()));
      case MapType map -> TypeDescription.createMap(describe(map.key()), describe(map.value()));
      case StructType struct -> {
        TypeDescription description = TypeDescription.createStruct();
        struct
            .fields()
            .forEach(field -> description.addField(field.name(), describe(field.type())));
        yield description;
      }
      case UnionType union -> {
        TypeDescription description = TypeDescription.createUnion();
        union.alternatives().forEach(each -> description.addUnionChild(describe(each)));
        yield description;
      }
    };
  }

  private static TypeDescription describePrimitive(Primitive type) {
    return switch (type) {
      case BOOLEAN -> TypeDescription.createBoolean();
      case TINYINT -> TypeDescription.createByte();
      case SMALLINT -> TypeDescription.createShort();
      case INT -> TypeDescription.createInt();
      case BIGINT -> TypeDescription.createLong();
      case FLOAT -> TypeDescription.createFloat();
      case DOUBLE -> TypeDescription.createDouble();
      case STRING -> TypeDescription.createString();
      case BINARY -> TypeDescription.createBinary();
      case DATE -> TypeDescription.createDate();
      case TIMESTAMP -> TypeDescription.createTimestamp();
      case TIMESTAMP_LOCAL_TZ -> TypeDescription.createTimestampInstant();
      case VOID, INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME -> throw FileKind.ORC.cannotHold(type);
    };
  }

  void copy(Vector from, int rows, ColumnVector to) {
    to.ensureSize(rows, false);
    to.noNulls = !from.mayHaveNulls();
    for (int row = 0; row < rows; row++) {
      to.isNull[row] = from.isNull(row);
    }
    switch (from) {
      case LongVector longs -> {
        System.arraycopy(longs.values(), 0, ((LongColumnVector) to).vector, 0, rows);
        if (to instanceof DateColumnVector dates) {
          dates.changeCalendar(true, false);
        }
      }
      case DoubleVector doubles ->
          System.arraycopy(doubles.values(), 0, ((DoubleColumnVector) to).vector, 0, rows);
      case BytesVector bytes -> {
        for (int row = 0; row < rows; row++) {
          ((BytesColumnVector) to).setRef(row, bytes.data(), bytes.start(row), bytes.length(row));
        }
      }
      case WideDecimalVector wide -> copyDecimals(wide, rows, (DecimalColumnVector) to);
      case TimeVector times -> copyTimes(times, rows, (TimestampColumnVector) to);
      case RepeatedVector repeated -> copyRepeated(repeated, rows, (MultiValuedColumnVector) to);
      case StructVector struct -> copyAll(struct.fields(), rows, ((StructColumnVector) to).fields);
      case UnionVector union -> {
        System.arraycopy(union.tags(), 0, ((UnionColumnVector) to).tags, 0, rows);
        copyAll(union.alternatives(), rows, ((UnionColumnVector) to).fields);
      }
    }
  }

  void copyAll(List<Vector> from, int rows, ColumnVector... to) {
    for (int i = 0; i < from.size(); i++) {
      copy(from.get(i), rows, to[i]);
    }
  }

  private static void copyDecimals(WideDecimalVector from, int rows, DecimalColumnVector to) {
    for (int row = 0; row < rows; row++) {
      if (from.fitsLong(row) && from.lows()[row] != Long.MIN_VALUE) {
        to.vector[row].setFromLongAndScale(from.lows()[row], to.scale);
      } else if (!from.isNull(row)) {
        to.vector[row].setFromBigIntegerBytesAndScale(
            from.getDecimal(row).unscaledValue().toByteArray(), to.scale);
      }
    }
  }

  private void copyTimes(TimeVector from, int rows, TimestampColumnVector to) {
    to.setIsUTC(true);
    to.changeCalendar(true, false);
    for (int row = 0; row < rows; row++) {
      long millis =
          from.seconds()[row] * MILLIS_PER_SECOND
              + from.nanos()[row] / TimestampReader.NANOS_PER_MILLI;
      if (strict && millis < 0 && millis > -MILLIS_PER_SECOND && !from.isNull(row)) {
        throw SkepException.strict(
            ErrorCode.INVALID_VALUE,
            "ORC cannot store %s: any time within the last second of 1969 is read back a second later. Store the table as Parquet"
                .formatted(from.get(row)));
      }
      to.time[row] = millis;
      to.nanos[row] = from.nanos()[row];
    }
  }

  private void copyRepeated(RepeatedVector from, int rows, MultiValuedColumnVector to) {
    for (int row = 0; row < rows; row++) {
      to.offsets[row] = from.offset(row);
      to.lengths[row] = from.length(row);
    }
    to.childCount = from.childCount();
    if (to instanceof MapColumnVector map) {
      copyAll(from.children(), from.childCount(), map.keys, map.values);
    } else {
      copyAll(from.children(), from.childCount(), ((ListColumnVector) to).child);
    }
  }
}
