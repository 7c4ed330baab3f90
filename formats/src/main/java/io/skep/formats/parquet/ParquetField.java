package io.skep.formats.parquet;

import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import java.util.List;

/** The part of a file's schema that is read for a column, with the Hive type that it holds. */
sealed interface ParquetField {
  SchemaNode node();

  Type type();

  /** A primitive column. */
  record Leaf(SchemaNode node, Type type, Meaning meaning) implements ParquetField {}

  /** A struct, of those of its fields that the table has. */
  record Struct(SchemaNode node, StructType type, List<ParquetField> fields)
      implements ParquetField {}

  /**
   * An array with its element, or a map with its key and value.
   *
   * @param entries the field that repeats; in the oldest layout, {@code node} itself
   * @param standard whether it has the three levels that all readers understand alike
   */
  record Repeated(
      SchemaNode node, Type type, SchemaNode entries, List<ParquetField> children, boolean standard)
      implements ParquetField {}

  /** What the physical values of a leaf stand for. */
  enum Meaning {
    SIGNED,
    UNSIGNED,
    FLOATING,
    DECIMAL,
    DATE,
    TEXT,
    BYTES,
    INT96,
    MILLIS,
    MICROS,
    NANOS
  }
}
