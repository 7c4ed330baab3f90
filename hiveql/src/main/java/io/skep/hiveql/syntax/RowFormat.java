package io.skep.hiveql.syntax;

import java.util.Map;

/** A ROW FORMAT clause. */
public sealed interface RowFormat {
  /** The SerDe's properties, under the keys that the metastore stores. */
  Map<String, String> properties();

  /** DELIMITED. Its terminators are properties such as {@code field.delim}. */
  record Delimited(Map<String, String> properties) implements RowFormat {}

  record Serde(String className, Map<String, String> properties) implements RowFormat {}
}
