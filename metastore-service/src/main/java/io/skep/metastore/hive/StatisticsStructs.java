package io.skep.metastore.hive;

import static java.util.Objects.requireNonNullElse;

import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.text.Values;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.thrift.metastore.BinaryColumnStatsData;
import io.skep.thrift.metastore.BooleanColumnStatsData;
import io.skep.thrift.metastore.ColumnStatisticsData;
import io.skep.thrift.metastore.ColumnStatisticsObj;
import io.skep.thrift.metastore.DateColumnStatsData;
import io.skep.thrift.metastore.DecimalColumnStatsData;
import io.skep.thrift.metastore.DoubleColumnStatsData;
import io.skep.thrift.metastore.HmsDate;
import io.skep.thrift.metastore.HmsDecimal;
import io.skep.thrift.metastore.HmsTimestamp;
import io.skep.thrift.metastore.LongColumnStatsData;
import io.skep.thrift.metastore.StringColumnStatsData;
import io.skep.thrift.metastore.TimestampColumnStatsData;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Converts column statistics. Hive's sketches and histograms are not kept. */
public final class StatisticsStructs {
  private StatisticsStructs() {}

  public static ColumnStatistics toStatistics(ColumnStatisticsObj struct) {
    String column = Fields.text(struct.getColName()).toLowerCase(Locale.ROOT);
    Type type = Type.parse(Fields.text(struct.getColType()));
    Object figures = Fields.required(struct.getStatsData(), "statsData").getFieldValue();
    return switch (figures) {
      case BooleanColumnStatsData data ->
          new ColumnStatistics(
              column,
              type,
              null,
              null,
              data.getNumNulls(),
              null,
              null,
              null,
              data.getNumTrues(),
              data.getNumFalses());
      case StringColumnStatsData data ->
          new ColumnStatistics(
              column,
              type,
              null,
              null,
              data.getNumNulls(),
              data.getNumDVs(),
              data.getAvgColLen(),
              data.getMaxColLen(),
              null,
              null);
      case BinaryColumnStatsData data ->
          new ColumnStatistics(
              column,
              type,
              null,
              null,
              data.getNumNulls(),
              null,
              data.getAvgColLen(),
              data.getMaxColLen(),
              null,
              null);
      case LongColumnStatsData data ->
          range(
              column,
              type,
              data.isSetLowValue() ? data.getLowValue() : null,
              data.isSetHighValue() ? data.getHighValue() : null,
              data.getNumNulls(),
              data.getNumDVs());
      case DoubleColumnStatsData data ->
          range(
              column,
              type,
              data.isSetLowValue() ? data.getLowValue() : null,
              data.isSetHighValue() ? data.getHighValue() : null,
              data.getNumNulls(),
              data.getNumDVs());
      case DecimalColumnStatsData data ->
          range(
              column,
              type,
              data.getLowValue(),
              data.getHighValue(),
              data.getNumNulls(),
              data.getNumDVs());
      case DateColumnStatsData data ->
          range(
              column,
              type,
              data.getLowValue(),
              data.getHighValue(),
              data.getNumNulls(),
              data.getNumDVs());
      case TimestampColumnStatsData data ->
          range(
              column,
              type,
              data.getLowValue(),
              data.getHighValue(),
              data.getNumNulls(),
              data.getNumDVs());
      case null, default ->
          throw Fields.invalid("The statistics of " + column + " are of an unknown kind");
    };
  }

  /** Nothing for a type that Hive keeps no statistics of. */
  public static Optional<ColumnStatisticsObj> toStruct(ColumnStatistics statistics) {
    return data(statistics)
        .map(
            data ->
                new ColumnStatisticsObj(statistics.column(), statistics.type().toString(), data));
  }

  private static Optional<ColumnStatisticsData> data(ColumnStatistics figures) {
    Type type = figures.type();
    long nulls = figures.nulls();
    long distinct = requireNonNullElse(figures.distinct(), 0L);
    long maxLength = requireNonNullElse(figures.maxLength(), 0L);
    double averageLength = requireNonNullElse(figures.averageLength(), 0.0);
    ColumnStatisticsData data = new ColumnStatisticsData();
    if (type == Primitive.BOOLEAN) {
      data.setBooleanStats(
          new BooleanColumnStatsData(
              requireNonNullElse(figures.trues(), 0L),
              requireNonNullElse(figures.falses(), 0L),
              nulls));
    } else if (type.isText()) {
      data.setStringStats(new StringColumnStatsData(maxLength, averageLength, nulls, distinct));
    } else if (type == Primitive.BINARY) {
      data.setBinaryStats(new BinaryColumnStatsData(maxLength, averageLength, nulls));
    } else if (type.isIntegral()) {
      LongColumnStatsData range = new LongColumnStatsData(nulls, distinct);
      bounds(
          figures,
          Primitive.BIGINT,
          value -> (Long) value,
          range::setLowValue,
          range::setHighValue);
      data.setLongStats(range);
    } else if (type.isFloating()) {
      DoubleColumnStatsData range = new DoubleColumnStatsData(nulls, distinct);
      bounds(
          figures,
          Primitive.DOUBLE,
          value -> (Double) value,
          range::setLowValue,
          range::setHighValue);
      data.setDoubleStats(range);
    } else if (type instanceof DecimalType) {
      DecimalColumnStatsData range = new DecimalColumnStatsData(nulls, distinct);
      bounds(
          figures,
          type,
          value -> decimal((BigDecimal) value),
          range::setLowValue,
          range::setHighValue);
      data.setDecimalStats(range);
    } else if (type == Primitive.DATE) {
      DateColumnStatsData range = new DateColumnStatsData(nulls, distinct);
      bounds(
          figures,
          type,
          value -> new HmsDate(((LocalDate) value).toEpochDay()),
          range::setLowValue,
          range::setHighValue);
      data.setDateStats(range);
    } else if (type == Primitive.TIMESTAMP) {
      TimestampColumnStatsData range = new TimestampColumnStatsData(nulls, distinct);
      bounds(
          figures,
          type,
          value -> new HmsTimestamp(((LocalDateTime) value).toEpochSecond(ZoneOffset.UTC)),
          range::setLowValue,
          range::setHighValue);
      data.setTimestampStats(range);
    }
    return data.isSet() ? Optional.of(data) : Optional.empty();
  }

  private static <T> void bounds(
      ColumnStatistics figures,
      Type type,
      Function<Object, T> convert,
      Consumer<T> low,
      Consumer<T> high) {
    Optional.ofNullable(figures.min())
        .map(text -> Values.parse(type, text, ZoneOffset.UTC))
        .map(convert)
        .ifPresent(low);
    Optional.ofNullable(figures.max())
        .map(text -> Values.parse(type, text, ZoneOffset.UTC))
        .map(convert)
        .ifPresent(high);
  }

  private static HmsDecimal decimal(BigDecimal value) {
    return new HmsDecimal(
        ByteBuffer.wrap(value.unscaledValue().toByteArray()), (short) value.scale());
  }

  private static ColumnStatistics range(
      String column,
      Type type,
      @Nullable Object low,
      @Nullable Object high,
      long nulls,
      long distinct) {
    return new ColumnStatistics(
        column, type, print(low), print(high), nulls, distinct, null, null, null, null);
  }

  private static @Nullable String print(@Nullable Object bound) {
    return switch (bound) {
      case null -> null;
      case HmsDecimal decimal ->
          new BigDecimal(new BigInteger(decimal.getUnscaled()), decimal.getScale()).toPlainString();
      case HmsDate date -> LocalDate.ofEpochDay(date.getDaysSinceEpoch()).toString();
      case HmsTimestamp time ->
          Values.print(
              Primitive.TIMESTAMP,
              LocalDateTime.ofEpochSecond(time.getSecondsSinceEpoch(), 0, ZoneOffset.UTC),
              ZoneOffset.UTC);
      default -> bound.toString();
    };
  }
}
