package io.skep.formats.text;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Storage;
import io.skep.core.vector.Vector;
import io.skep.formats.ReadSpec;
import io.skep.formats.serde.Records;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.OpenSplit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The first lines of a file, read twice: as text, and as the table's types.
 *
 * @param header the lines that the table skips and that are not empty
 * @param rows the lines after the header that are not empty
 */
record Sample(List<Column> columns, List<Row> header, List<Row> rows) {
  private static final int MAX_ROWS = 1_000;

  /**
   * One line.
   *
   * @param cells the text for each column; null where it is missing or spells NULL
   * @param parsed for each column, whether the table reads a value
   */
  record Row(long number, String line, List<@Nullable String> cells, List<Boolean> parsed) {
    /** The cell's text, if it has some and that is not a way to spell NULL. */
    Optional<String> value(int column) {
      return Optional.ofNullable(cells.get(column))
          .filter(text -> !NULL_WORD.matcher(text).matches());
    }

    boolean fails(int column) {
      return !parsed.get(column) && value(column).isPresent();
    }
  }

  private static final Pattern NULL_WORD =
      Pattern.compile(
          "\\s*(|null|none|nil|nan|#?n/?a|\\\\?n|-+|\\?|\\.|0000-00-00[ 0:]*)\\s*",
          Pattern.CASE_INSENSITIVE);

  static Sample read(OpenSplit file, SerDe serde) throws IOException {
    TextLayout layout = TextLayout.of(file.options());
    Records records = new Records();
    List<Row> header = List.of();
    try (LineReader lines = layout.lines(file.input(), 0)) {
      long headerEnd = layout.headerEnd(file.input());
      if (serde.delimiter(file.options()).isPresent()) {
        lines.read(records, headerEnd, LineReader.Blanks.KEPT, null);
        header = rows(file, serde, records, 1);
      }
      lines.skipTo(headerEnd);
      lines.read(
          records,
          layout.footerStart(file.input()),
          LineReader.Blanks.KEPT,
          serde.quoting(file.options()).orElse(null));
      return new Sample(
          file.options().columns(), header, rows(file, serde, records, layout.headerLines() + 1L));
    }
  }

  private static List<Row> rows(OpenSplit file, SerDe serde, Records records, long firstNumber)
      throws IOException {
    List<@Nullable Vector> texts = decode(serde, file, file.options().columnsAsStrings(), records);
    List<@Nullable Vector> values = decode(serde, file, file.options().columns(), records);
    List<Row> rows = new ArrayList<>();
    long number = firstNumber;
    for (int i = 0; i < Math.min(records.count(), MAX_ROWS); i++) {
      String line = records.text(i);
      if (!line.isBlank()) {
        rows.add(row(number, line, texts, values, i));
      }
      number += Math.max(1, line.lines().count());
    }
    return rows;
  }

  private static List<@Nullable Vector> decode(
      SerDe serde, OpenSplit file, List<Column> columns, Records records) throws IOException {
    ReadSpec spec = file.spec();
    Storage storage = spec.storage().withColumns(columns);
    ReadSpec retyped =
        new ReadSpec(
            spec.table().withStorage(storage),
            storage,
            spec.projection(),
            List.of(),
            spec.files(),
            spec.task());
    SerDe.Decoder decoder = serde.decoder(OpenSplit.whole(file.input(), retyped));
    decoder.decode(records);
    return decoder.columns();
  }

  private static Row row(
      long number,
      String line,
      List<@Nullable Vector> texts,
      List<@Nullable Vector> values,
      int row) {
    List<@Nullable String> cells = new ArrayList<>();
    List<Boolean> parsed = new ArrayList<>();
    for (int column = 0; column < texts.size(); column++) {
      cells.add((String) requireNonNull(texts.get(column)).get(row));
      parsed.add(!requireNonNull(values.get(column)).isNull(row));
    }
    return new Row(number, line, cells, parsed);
  }

  /** Text as a message shows it. */
  static String show(String text) {
    int limit = 60;
    String shown = text.length() > limit ? text.substring(0, limit) + "..." : text;
    return "'" + shown.replace("\t", "\\t").replaceAll("\\p{Cntrl}", "?") + "'";
  }
}
