package io.skep.formats.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.catalog.Column;
import io.skep.core.text.TextBuffer;
import io.skep.core.vector.Batch;
import io.skep.formats.serde.SerDe;
import io.skep.formats.serde.UnsafeText;
import java.util.List;

/** Writes rows as fields between delimiters. */
final class DelimitedEncoder implements SerDe.Encoder {
  private final Dialect dialect;
  private final byte[] delimiter;
  private final FieldPrinter[] printers;
  private final boolean checksLongDelimiter;

  DelimitedEncoder(Dialect dialect, boolean lines) {
    this.dialect = dialect;
    delimiter = dialect.fieldDelimiter();
    List<Column> columns = dialect.options().columns();
    // Escaping the first byte of a longer delimiter is enough; without an escape it is searched
    // for.
    boolean byFirstByte = delimiter.length == 1 || dialect.escape() != Dialect.NO_ESCAPE;
    checksLongDelimiter = !byFirstByte && dialect.options().strict();
    printers = new FieldPrinter[columns.size()];
    for (int i = 0; i < printers.length; i++) {
      boolean takesRest = i == printers.length - 1 && dialect.lastColumnTakesRest();
      String enders = byFirstByte && !takesRest ? FieldPrinter.character(delimiter[0]) : "";
      printers[i] = new FieldPrinter(dialect, columns.get(i), lines ? enders + "\r\n" : enders);
    }
  }

  @Override
  public void encode(Batch batch, int row, TextBuffer out) {
    for (int i = 0; i < printers.length; i++) {
      int start = out.length();
      printers[i].print(batch.column(i), row, out);
      int end = out.length();
      if (i < printers.length - 1) {
        out.append(delimiter);
      }
      if (checksLongDelimiter && dialect.findField(out.bytes(), start, out.length()) < end) {
        throw UnsafeText.delimiter(
            dialect.options(),
            dialect.options().columns().get(i),
            new String(delimiter, UTF_8),
            "Choose another delimiter");
      }
    }
  }
}
