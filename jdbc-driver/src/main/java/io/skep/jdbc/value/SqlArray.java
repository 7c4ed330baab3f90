package io.skep.jdbc.value;

import io.skep.jdbc.SkepResultSet;
import io.skep.jdbc.wire.Errors;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An ARRAY value. */
public final class SqlArray implements Array {
  private final TypeKind elementKind;
  private final @Nullable Object[] elements;

  /** With no kind given, the first element that is not NULL decides it. */
  public SqlArray(@Nullable TypeKind elementKind, @Nullable Object[] elements) {
    this.elementKind = elementKind == null ? kindOf(elements) : elementKind;
    this.elements = elements.clone();
  }

  private static TypeKind kindOf(@Nullable Object[] elements) {
    for (Object element : elements) {
      if (element instanceof Array) {
        return TypeKind.ARRAY;
      }
      if (element instanceof Map) {
        return TypeKind.MAP;
      }
      for (TypeKind kind : TypeKind.values()) {
        if (element != null && kind.javaClass() == element.getClass() && kind != TypeKind.FLOAT) {
          return kind;
        }
      }
    }
    return TypeKind.STRING;
  }

  @Override
  public String getBaseTypeName() {
    return elementKind.hiveName();
  }

  @Override
  public int getBaseType() {
    return elementKind.jdbcType();
  }

  /** An array of the elements' class, such as {@code Integer[]}, if they share one. */
  @Override
  public Object getArray() {
    Class<?> elementClass = elementKind.javaClass();
    boolean uniform =
        !elementKind.isComplex()
            && Arrays.stream(elements)
                .allMatch(each -> each == null || elementClass.isInstance(each));
    Object copy =
        java.lang.reflect.Array.newInstance(uniform ? elementClass : Object.class, elements.length);
    System.arraycopy(elements, 0, copy, 0, elements.length);
    return copy;
  }

  @Override
  public Object getArray(Map<String, Class<?>> map) {
    return getArray();
  }

  @Override
  public Object getArray(long index, int count) throws SQLException {
    if (index < 1 || index > elements.length + 1L || count < 0) {
      throw new SQLDataException("The array has no element " + index, "2202E");
    }
    int end = (int) Math.min(elements.length, index - 1 + count);
    return Arrays.copyOfRange((Object[]) getArray(), (int) index - 1, end);
  }

  @Override
  public Object getArray(long index, int count, Map<String, Class<?>> map) throws SQLException {
    return getArray(index, count);
  }

  @Override
  public ResultSet getResultSet() throws SQLException {
    return getResultSet(1, elements.length);
  }

  @Override
  public ResultSet getResultSet(Map<String, Class<?>> map) throws SQLException {
    return getResultSet();
  }

  @Override
  public ResultSet getResultSet(long index, int count) throws SQLException {
    if (elementKind.isComplex()
        || elementKind == TypeKind.BINARY
        || elementKind == TypeKind.TIMESTAMP_WITH_LOCAL_TIME_ZONE) {
      throw Errors.unsupported("A result set over elements of type " + getBaseTypeName());
    }
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (Object element : (Object[]) getArray(index, count)) {
      rows.add(Arrays.asList(index + rows.size(), element));
    }
    return SkepResultSet.local("INDEX:BIGINT VALUE:" + elementKind, rows);
  }

  @Override
  public ResultSet getResultSet(long index, int count, Map<String, Class<?>> map)
      throws SQLException {
    return getResultSet(index, count);
  }

  @Override
  public void free() {}

  @Override
  public String toString() {
    return Arrays.toString(elements);
  }
}
