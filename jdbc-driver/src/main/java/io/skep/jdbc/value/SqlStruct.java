package io.skep.jdbc.value;

import java.sql.Struct;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A STRUCT value. */
public final class SqlStruct implements Struct {
  private final Map<String, @Nullable Object> fields;

  public SqlStruct(Map<String, @Nullable Object> fields) {
    this.fields = Collections.unmodifiableMap(fields);
  }

  /** The fields by name, in their order. */
  public Map<String, @Nullable Object> fields() {
    return fields;
  }

  @Override
  public String getSQLTypeName() {
    return TypeKind.STRUCT.hiveName();
  }

  @Override
  public @Nullable Object[] getAttributes() {
    return fields.values().toArray();
  }

  @Override
  public @Nullable Object[] getAttributes(Map<String, Class<?>> map) {
    return getAttributes();
  }

  @Override
  public String toString() {
    return fields.toString();
  }
}
