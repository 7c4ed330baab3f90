package io.skep.formats.csv;

import io.skep.core.catalog.Column;
import io.skep.core.text.TextBuffer;
import io.skep.core.text.TextPrinter;
import io.skep.formats.serde.FieldVectors;
import io.skep.formats.serde.SerDe;
import io.skep.formats.serde.UnsafeText;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import java.util.List;
import java.util.Optional;

/** Hive's OpenCSVSerde. Unlike Hive's, it reads a quoted field that holds line breaks. */
public final class CsvSerDe implements SerDe {
  @Override
  public List<Column> define(FormatOptions options) {
    CsvSyntax _ = CsvSyntax.of(options);
    return options.columnsAsStrings();
  }

  @Override
  public Optional<String> delimiter(FormatOptions options) {
    return Optional.of(String.valueOf((char) CsvSyntax.of(options).separator()));
  }

  @Override
  public Optional<Quoting> quoting(FormatOptions options) {
    return Optional.of(CsvSyntax.of(options));
  }

  @Override
  public Decoder decoder(OpenSplit split) {
    CsvSyntax syntax = CsvSyntax.of(split.options());
    FieldVectors fields = new FieldVectors(split);
    TextBuffer field = new TextBuffer();
    return Decoder.byRow(
        fields.columns(),
        (records, row) -> {
          int end = records.end(row);
          // An empty line has no fields, not one empty field.
          int position = records.start(row) == end ? end + 1 : records.start(row);
          for (int i = 0; i < fields.count(); i++) {
            if (position > end) {
              fields.setNull(i, row);
            } else {
              field.clear();
              position = syntax.readField(records.data(), position, end, field) + 1;
              fields.set(i, row, field.bytes(), field.length());
            }
          }
        });
  }

  @Override
  public Encoder encoder(FormatOptions options, boolean lines) {
    CsvSyntax syntax = CsvSyntax.of(options);
    List<Column> columns = options.columns();
    List<TextPrinter> printers =
        columns.stream().map(column -> TextPrinter.of(column.type(), options.zone())).toList();
    boolean refusesLineBreaks = lines && options.strict();
    boolean doublesQuotes = options.find("escapeChar").orElse("\"").startsWith("\"");
    TextBuffer field = new TextBuffer();
    return (batch, row, out) -> {
      for (int i = 0; i < columns.size(); i++) {
        if (i > 0) {
          out.append(syntax.separator());
        }
        if (!batch.column(i).isNull(row)) {
          field.clear();
          printers.get(i).print(batch.column(i), row, field);
          if (quote(field, syntax, doublesQuotes, out) && refusesLineBreaks) {
            throw UnsafeText.lineBreak(options, columns.get(i), "Replace the character");
          }
        }
      }
    };
  }

  /** Appends a field in quotes, and tells whether it holds a line break. */
  private static boolean quote(
      TextBuffer field, CsvSyntax syntax, boolean doubles, TextBuffer out) {
    boolean lineBreak = false;
    out.append(syntax.quote());
    for (int i = 0; i < field.length(); i++) {
      byte value = field.bytes()[i];
      if (value == syntax.quote() || value == syntax.escape()) {
        out.append(doubles ? value : syntax.escape());
      }
      out.append(value);
      lineBreak |= value == '\n' || value == '\r';
    }
    out.append(syntax.quote());
    return lineBreak;
  }
}
