package io.skep.cli.shell.output;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.PrintWriter;
import java.sql.Types;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One JSON document, laid out as Beeline's is, with a row on each line. */
final class JsonPrinter implements RowPrinter {
  private static final Set<Integer> UNQUOTED =
      Set.of(
          Types.BOOLEAN,
          Types.TINYINT,
          Types.SMALLINT,
          Types.INTEGER,
          Types.BIGINT,
          Types.REAL,
          Types.FLOAT,
          Types.DOUBLE,
          Types.DECIMAL,
          Types.NUMERIC);
  private static final Set<String> NOT_JSON_NUMBERS = Set.of("NaN", "Infinity", "-Infinity");

  private final List<String> keys;
  private final int[] types;
  private final PrintWriter out;
  private String separator = "\n";

  JsonPrinter(String[] labels, int[] types, PrintWriter out) {
    this.keys = Stream.of(labels).map(label -> quoted(label) + ":").toList();
    this.types = types;
    this.out = out;
    out.print("{\"resultset\":[");
  }

  @Override
  public void print(@Nullable String[] cells) {
    StringJoiner row = new StringJoiner(",", separator + "{", "}");
    for (int i = 0; i < cells.length; i++) {
      String cell = cells[i];
      boolean bare =
          cell == null || (UNQUOTED.contains(types[i]) && !NOT_JSON_NUMBERS.contains(cell));
      row.add(keys.get(i) + (bare ? cell : quoted(requireNonNull(cell))));
    }
    out.print(row);
    separator = ",\n";
  }

  @Override
  public void finish() {
    out.println("\n]}");
  }

  /** The escapes that {@link Visible} adds are valid JSON too. */
  private static String quoted(String text) {
    return '"' + Visible.of(new String(JsonStringEncoder.getInstance().quoteAsString(text))) + '"';
  }
}
