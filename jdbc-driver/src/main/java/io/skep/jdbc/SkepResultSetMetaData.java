package io.skep.jdbc;

import io.skep.jdbc.value.HiveType;
import io.skep.jdbc.value.TypeKind;
import io.skep.jdbc.wire.Errors;
import io.skep.thrift.cli.TColumnDesc;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The columns of a result. A label keeps Hive's {@code table.} prefix, where the server sends one.
 */
final class SkepResultSetMetaData extends Unwrappable implements ResultSetMetaData {
  private final List<String> labels = new ArrayList<>();
  private final List<HiveType> types = new ArrayList<>();
  private final Map<String, Integer> positions = new HashMap<>();

  private SkepResultSetMetaData() {}

  static SkepResultSetMetaData of(List<TColumnDesc> columns) throws SQLException {
    SkepResultSetMetaData metaData = new SkepResultSetMetaData();
    for (TColumnDesc column : columns) {
      metaData.labels.add(column.getColumnName());
      metaData.types.add(HiveType.of(Errors.present(column.getTypeDesc())));
    }
    return metaData;
  }

  /** Columns written as {@code NAME NAME:INT}; one with no type is a string. */
  static SkepResultSetMetaData parse(String columns) {
    SkepResultSetMetaData metaData = new SkepResultSetMetaData();
    for (String column : columns.split(" ")) {
      String[] parts = column.split(":");
      metaData.labels.add(parts[0]);
      metaData.types.add(
          HiveType.of(parts.length == 1 ? TypeKind.STRING : TypeKind.valueOf(parts[1])));
    }
    return metaData;
  }

  HiveType type(int column) throws SQLException {
    return types.get(index(column));
  }

  /** The first column with this label in any letter case, with or without its prefix. */
  int find(String label) throws SQLException {
    if (positions.isEmpty()) {
      for (int i = 0; i < labels.size(); i++) {
        positions.putIfAbsent(labels.get(i).toLowerCase(Locale.ROOT), i + 1);
      }
      for (int i = 0; i < labels.size(); i++) {
        String full = labels.get(i).toLowerCase(Locale.ROOT);
        positions.putIfAbsent(full.substring(full.indexOf('.') + 1), i + 1);
      }
    }
    Integer position = positions.get(label.toLowerCase(Locale.ROOT));
    if (position == null) {
      throw new SQLException("There is no column '" + label + "' among " + labels, "42S22");
    }
    return position;
  }

  private int index(int column) throws SQLException {
    if (column < 1 || column > types.size()) {
      throw new SQLException("There is no column " + column + " of " + types.size(), "07009");
    }
    return column - 1;
  }

  @Override
  public int getColumnCount() {
    return types.size();
  }

  @Override
  public String getColumnLabel(int column) throws SQLException {
    return labels.get(index(column));
  }

  @Override
  public String getColumnName(int column) throws SQLException {
    return getColumnLabel(column);
  }

  @Override
  public String getTableName(int column) throws SQLException {
    String label = getColumnLabel(column);
    return label.substring(0, Math.max(0, label.indexOf('.')));
  }

  @Override
  public String getSchemaName(int column) {
    return "";
  }

  @Override
  public String getCatalogName(int column) {
    return "";
  }

  @Override
  public int getColumnType(int column) throws SQLException {
    return type(column).kind().jdbcType();
  }

  @Override
  public String getColumnTypeName(int column) throws SQLException {
    return type(column).kind().hiveName();
  }

  @Override
  public String getColumnClassName(int column) throws SQLException {
    return type(column).kind().javaClass().getName();
  }

  @Override
  public int getPrecision(int column) throws SQLException {
    return type(column).precision();
  }

  @Override
  public int getScale(int column) throws SQLException {
    return type(column).scale();
  }

  @Override
  public int getColumnDisplaySize(int column) throws SQLException {
    return type(column).displaySize();
  }

  @Override
  public boolean isSigned(int column) throws SQLException {
    return type(column).kind().isNumeric();
  }

  @Override
  public boolean isCaseSensitive(int column) throws SQLException {
    return type(column).kind().javaClass() == String.class;
  }

  @Override
  public int isNullable(int column) {
    return columnNullable;
  }

  @Override
  public boolean isSearchable(int column) {
    return true;
  }

  @Override
  public boolean isReadOnly(int column) {
    return true;
  }

  @Override
  public boolean isAutoIncrement(int column) {
    return false;
  }

  @Override
  public boolean isCurrency(int column) {
    return false;
  }

  @Override
  public boolean isWritable(int column) {
    return false;
  }

  @Override
  public boolean isDefinitelyWritable(int column) {
    return false;
  }
}
