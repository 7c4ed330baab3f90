package io.skep.jdbc;

import java.sql.ParameterMetaData;
import java.sql.Types;

/** The server never sees the parameters, so only their number is known; any value will do. */
final class SkepParameterMetaData extends Unwrappable implements ParameterMetaData {
  private final int count;

  SkepParameterMetaData(int count) {
    this.count = count;
  }

  @Override
  public int getParameterCount() {
    return count;
  }

  @Override
  public int isNullable(int index) {
    return parameterNullable;
  }

  @Override
  public boolean isSigned(int index) {
    return false;
  }

  @Override
  public int getPrecision(int index) {
    return 0;
  }

  @Override
  public int getScale(int index) {
    return 0;
  }

  @Override
  public int getParameterType(int index) {
    return Types.OTHER;
  }

  @Override
  public String getParameterTypeName(int index) {
    return "unknown";
  }

  @Override
  public String getParameterClassName(int index) {
    return Object.class.getName();
  }

  @Override
  public int getParameterMode(int index) {
    return parameterModeIn;
  }
}
