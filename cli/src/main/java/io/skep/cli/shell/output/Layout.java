package io.skep.cli.shell.output;

import java.io.PrintWriter;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** How results are to look. */
public record Layout(OutputFormat format, char dsvDelimiter, boolean header, String nullText) {
  /** Files and pipes get the data exactly; a terminal never gets a raw control character. */
  public RowPrinter printer(ResultSetMetaData columns, PrintWriter out, boolean terminal)
      throws SQLException {
    String[] labels = new String[columns.getColumnCount()];
    int[] types = new int[labels.length];
    for (int i = 0; i < labels.length; i++) {
      labels[i] = columns.getColumnLabel(i + 1);
      types[i] = columns.getColumnType(i + 1);
    }
    return switch (format) {
      case TABLE -> new TablePrinter(this, labels, out);
      case VERTICAL -> new VerticalPrinter(this, labels, out);
      case JSON -> new JsonPrinter(labels, types, out);
      case CSV2, TSV2, DSV, PLAIN -> {
        RowPrinter printer = new DelimitedPrinter(this, out, terminal);
        if (header) {
          printer.print(labels);
        }
        yield printer;
      }
    };
  }

  char delimiter() {
    if (format == OutputFormat.DSV) {
      return dsvDelimiter;
    }
    return format == OutputFormat.CSV2 ? ',' : '\t';
  }

  String visible(@Nullable String cell) {
    return cell == null ? nullText : Visible.of(cell);
  }
}
