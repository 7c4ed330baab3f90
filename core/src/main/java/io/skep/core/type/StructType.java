package io.skep.core.type;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.List;

/** STRUCT. A value is a {@code List} with one entry for each field. */
public record StructType(List<Field> fields) implements Type {
  /** A named member of a struct. */
  public record Field(String name, Type type) implements Serializable {}

  public StructType {
    fields = List.copyOf(fields);
  }

  /** The position of the field with this name in any letter case, or -1. */
  public int indexOf(String name) {
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).name().equalsIgnoreCase(name)) {
        return i;
      }
    }
    return -1;
  }

  public List<Type> fieldTypes() {
    return fields.stream().map(Field::type).toList();
  }

  @Override
  public String toString() {
    return fields.stream()
        .map(field -> field.name() + ":" + field.type())
        .collect(joining(",", "struct<", ">"));
  }
}
