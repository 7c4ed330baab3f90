package io.skep.system.formats;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Rows of every type, with their extremes, and the statements that keep them in each format. */
final class AllTypes {
  static final String SCALARS =
      "id int, b boolean, ti tinyint, si smallint, bi bigint, f float, d double, de decimal(12,2),"
          + " wide decimal(38,10), s string, c char(5), v varchar(7), bin binary, dt date, ts timestamp";
  static final String COLUMNS =
      SCALARS
          + ", a array<int>, m map<string,double>, st struct<x:int,y:string>, deep array<struct<k:map<string,date>,t:timestamp>>";

  /** Fields are separated by |, and what is nested in them by ; = and the control characters. */
  private static final String ROWS =
      """
      1|true|127|32767|9223372036854775807|1.5|2.25|9999999999.99|9999999999999999999999999999.9999999999|héllo 世界|ab|xyz|AAH/|2024-02-29|2024-02-29 23:59:58.123456789|1;\\N;3|j=1.5;k=\\N|5;five|d\0052024-01-01=2024-01-01 01:02:03.5
      2|false|-128|-32768|-9223372036854775808|-0.1|1.0E-7|-0.50|-0.0000000001|"q", x|é|a b|aGk|1969-12-31|1969-12-31 23:59:58.5|7|q=0|\\N;\\N|\\N;d\005\\N=\\N
      3|\\N|\\N|\\N|\\N|\\N|\\N|\\N|\\N|\\N|\\N|\\N|\\N|\\N|\\N|\\N|\\N|\\N|\\N
      4|true|0|0|0|3.4028235E38|-1.7976931348623157E308|0|0||abcde|1234567|AA|9999-12-31|9999-12-31 23:59:59.999|0|a=1|0;|\\N;\\N
      5|true|1|1|1|1|1|1|1|old|o|o|AA|1500-03-01|1500-03-01 12:00:00|1|a=1|1;x|\\N;\\N
      """;

  private AllTypes() {}

  /** Writes the rows, and returns the statement that makes them the table {@code source}. */
  static String source(Path directory) throws IOException {
    Files.writeString(Files.createDirectories(directory).resolve("rows"), ROWS);
    return external(
        "source",
        COLUMNS,
        "row format delimited fields terminated by '|' collection items terminated by '\\073' map keys terminated by '='",
        directory);
  }

  static String external(String name, String columns, String storage, Path directory) {
    return "create external table %s (%s) %s location 'file:%s'"
        .formatted(name, columns, storage, directory);
  }

  /** A query that shows each value exactly, in a form that every driver passes on unchanged. */
  static String query(String table) {
    return "select id, b, ti, si, bi, f, d, de, wide, s, c, v, hex(bin), cast(dt as string), cast(ts as string), a, m, st, deep from "
        + table;
  }
}
