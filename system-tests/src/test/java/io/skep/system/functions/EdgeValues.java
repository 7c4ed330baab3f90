package io.skep.system.functions;

import static java.util.Objects.requireNonNullElse;

import io.skep.system.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A table of awkward values, whose columns are the leaves of generated expressions. */
final class EdgeValues {
  static final int ROWS = 12;

  /** The kind is what the rules call the column; values are separated by semicolons. */
  record Column(String name, String kind, String type, String values) {
    /** The column's text in a row, or null. Each column has its NULL in a different row. */
    String text(int row) {
      String[] all = values.split(";", -1);
      int place = Math.floorMod(row + name.hashCode(), ROWS);
      return place == ROWS - 1 ? null : all[place % all.length];
    }

    String constant(int row) {
      String text = text(row);
      return "cast(%s as %s)".formatted(text == null ? "null" : "'" + text + "'", type);
    }

    /** The row's value as a literal; null if it is NULL or its type has no literals. */
    String literal(int row) {
      String text = text(row);
      return switch (text == null ? "" : kind) {
        case "int" -> text.equals("-2147483648") ? null : text;
        case "bigint" -> text.startsWith("-9") ? null : text + "L";
        case "double" -> text + "D";
        case "decimal" -> text + "BD";
        case "string", "numbertext", "datetext" -> "'" + text + "'";
        case "date", "timestamp" -> kind + " '" + text + "'";
        default -> null;
      };
    }
  }

  static final List<Column> COLUMNS =
      List.of(
          new Column("ti", "tinyint", "tinyint", "0;1;-1;127;-128;2;100;-7"),
          new Column("si", "smallint", "smallint", "0;1;-1;32767;-32768;255;-1250;15"),
          new Column("i1", "int", "int", "0;1;-1;2147483647;-2147483648;65536;42;-7;1250;999999"),
          new Column("i2", "int", "int", "3;0;-1;1;10;-2147483648;7"),
          new Column("small", "int", "int", "0;1;-1;2;3;-2;5;20;-9"),
          new Column(
              "bi",
              "bigint",
              "bigint",
              "0;1;-1;9223372036854775807;-9223372036854775808;4294967297;-55;9007199254740993;1000"),
          new Column("fl", "float", "float", "0;1.1;-2.5;3.0E38;1.0E-30;0.5;100;-0.1;12345.678"),
          new Column(
              "db",
              "double",
              "double",
              "0;0.1;-2.5;1.0E300;1.0E-40;0.5;1.005;-1234567.891;1.0E7;3;0.001"),
          new Column("moderate", "double", "double", "0;2.5;-2.5;0.1;1234.5678;-0.75;1.0E9;7"),
          new Column(
              "d1",
              "decimal",
              "decimal(7,2)",
              "0;1;-1;99999.99;-99999.99;0.01;2.5;-2.55;100;999.99;0.5"),
          new Column(
              "d2",
              "decimal",
              "decimal(18,6)",
              "0;0.000001;999999999999.999999;-3.141593;2;0.9995;-1000000"),
          new Column(
              "d3",
              "decimal",
              "decimal(38,10)",
              "0;1.5;9999999999999999999.9999999999;-0.0000000001;12345678901234567890.123;-7;999.995"),
          new Column("d4", "decimal", "decimal(4,4)", "0;0.9999;-0.5;0.0001;0.125"),
          new Column("flag", "boolean", "boolean", "true;false;false;true;true"),
          new Column(
              "s1",
              "string",
              "string",
              ";a;abc; a b ;中文;a,b,,c;ÀéB;50%_x;a:1,b:2;Hello World.;false"),
          new Column("s2", "string", "string", "b;;abab;1;A;  ;0;x_c"),
          new Column("vc", "varchar", "varchar(5)", "a;;ab ;abcde;中文;1.5"),
          new Column("ch", "char", "char(5)", "a;;ab;abcde;中文; b"),
          new Column(
              "nt", "numbertext", "string", "0;12;-12.9; 7 ;1e2;abc;;2147483648;.5;+3;0.005"),
          new Column(
              "dt",
              "date",
              "date",
              "1970-01-01;2024-02-29;1969-12-31;2023-01-31;1900-03-01;2021-01-03;2999-12-31;2024-03-10"),
          new Column(
              "ts",
              "timestamp",
              "timestamp",
              "1970-01-01 00:00:00;2024-02-29 23:59:59.999999999;1969-12-31 23:59:59;2024-03-10 02:30:00;2024-11-03 01:30:00.5;2038-01-19 03:14:08;1950-06-15 12:00:00"),
          new Column(
              "tt",
              "datetext",
              "string",
              "2024-02-29;2024-01-31 10:11:12;2023-2-3;junk;;2023-02-30;1969-12-31 23:59:59.5;2024-05-17T01:02:03;202401021530"),
          new Column(
              "json",
              "json",
              "string",
              "{\"a\":1.50};{\"a\":{\"b\":[1,\"x\"]}};{\"a\":[{\"b\":1},{\"b\":null},{\"b\":[2]}]};[1,{\"a\":2}];{\"a\":[]};{\"a\":;{\"a\":[\"é\"],\"c\":true}"));

  private EdgeValues() {}

  /** A FROM clause, and an order, that give the same rows with no table. */
  static String inline() {
    StringJoiner rows = new StringJoiner(", ");
    for (int row = 0; row < ROWS; row++) {
      StringJoiner cells = new StringJoiner(", ", "(", ")").add(Integer.toString(row));
      for (Column column : COLUMNS) {
        cells.add(column.constant(row));
      }
      rows.add(cells.toString());
    }
    String names = COLUMNS.stream().map(Column::name).collect(Collectors.joining(", "));
    return " from (values %s) edges (id, %s) order by id".formatted(rows, names);
  }

  /** Creates the table {@code edges}, with an {@code id} for each row, over a new file. */
  static void create(Connection connection, Path directory) throws IOException, SQLException {
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < ROWS; row++) {
      StringJoiner line = new StringJoiner("|").add(Integer.toString(row));
      for (Column column : COLUMNS) {
        line.add(requireNonNullElse(column.text(row), "\\N"));
      }
      lines.add(line.toString());
    }
    Files.write(directory.resolve("edges.txt"), lines);
    String columns =
        COLUMNS.stream()
            .map(column -> column.name() + " " + column.type())
            .collect(Collectors.joining(", "));
    Sql.execute(
        connection,
        "create temporary external table edges (id int, %s) row format delimited fields terminated by '|' location '%s'"
            .formatted(columns, directory.toUri()));
  }
}
