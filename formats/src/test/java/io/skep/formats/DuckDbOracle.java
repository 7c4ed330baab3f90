package io.skep.formats;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Struct;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** DuckDB's Parquet reader, as a second opinion. */
final class DuckDbOracle {
  private DuckDbOracle() {}

  static List<List<Object>> query(String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement();
        ResultSet results = statement.executeQuery(sql)) {
      List<List<Object>> rows = new ArrayList<>();
      while (results.next()) {
        List<Object> row = new ArrayList<>();
        for (int column = 1; column <= results.getMetaData().getColumnCount(); column++) {
          row.add(plain(results.getObject(column)));
        }
        rows.add(row);
      }
      return rows;
    }
  }

  /** The file's columns, in Hive's names for their types. */
  static String columns(Path file) throws SQLException {
    return query("describe from '" + file + "'").stream()
        .map(
            row ->
                row.get(0)
                    + ":"
                    + hiveType(row.get(1).toString().toLowerCase(Locale.ROOT).replace("\"", "")))
        .collect(joining(","));
  }

  private static String hiveType(String type) {
    if (type.endsWith("[]")) {
      return "array<" + hiveType(type.substring(0, type.length() - 2)) + ">";
    } else if (type.startsWith("map(")) {
      return parts(type).map(DuckDbOracle::hiveType).collect(joining(",", "map<", ">"));
    } else if (type.startsWith("struct(")) {
      return parts(type)
          .map(field -> field.split(" ", 2))
          .map(field -> field[0] + ":" + hiveType(field[1]))
          .collect(joining(",", "struct<", ">"));
    }
    return Map.of("varchar", "string", "blob", "binary", "null", "int", "ubigint", "decimal(20,0)")
        .getOrDefault(type, type);
  }

  private static Stream<String> parts(String type) {
    List<String> parts = new ArrayList<>();
    for (int start = type.indexOf('(') + 1, i = start, depth = 0; i < type.length(); i++) {
      depth += "(".indexOf(type.charAt(i)) - ")".indexOf(type.charAt(i));
      if (depth < 0 || (depth == 0 && type.charAt(i) == ',')) {
        parts.add(type.substring(start, i).strip());
        start = i + 1;
      }
    }
    return parts.stream();
  }

  private static Object plain(Object value) throws SQLException {
    return switch (value) {
      case Blob blob -> blob.getBytes(1, (int) blob.length());
      case Array array -> plainAll((Object[]) array.getArray());
      case Struct struct -> plainAll(struct.getAttributes());
      case Timestamp time -> time.toLocalDateTime();
      case Map<?, ?> map -> {
        Map<Object, Object> entries = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
          entries.put(plain(entry.getKey()), plain(entry.getValue()));
        }
        yield entries;
      }
      case null, default -> value;
    };
  }

  private static List<Object> plainAll(Object[] values) throws SQLException {
    List<Object> list = new ArrayList<>();
    for (Object value : values) {
      list.add(plain(value));
    }
    return list;
  }
}
