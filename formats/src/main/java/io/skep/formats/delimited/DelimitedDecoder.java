package io.skep.formats.delimited;

import static java.util.Objects.requireNonNull;

import io.skep.core.text.TextParser;
import io.skep.core.vector.Vector;
import io.skep.formats.io.ByteSearch;
import io.skep.formats.serde.Records;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.OpenSplit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the fields of a batch of records, and then parses the wanted ones column by column. */
final class DelimitedDecoder implements SerDe.Decoder {
  private final OpenSplit split;
  private final Dialect dialect;
  private final List<@Nullable Vector> columns;
  private final List<@Nullable TextParser> parsers = new ArrayList<>();
  private final int delimiterLength;
  private final boolean lastTakesRest;

  /** How many fields are looked for: no record is searched past the last one that is wanted. */
  private final int fields;

  /** For each record, where each field starts, and where one more would. */
  private int[] starts = {};

  DelimitedDecoder(OpenSplit split, Dialect dialect) {
    this.split = split;
    this.dialect = dialect;
    this.columns = split.storageVectors();
    FieldParsers fieldParsers = new FieldParsers(dialect);
    columns.forEach(
        column -> parsers.add(column == null ? null : fieldParsers.forColumn(column.type())));
    int stored = split.spec().storage().columns().size();
    fields =
        split.spec().projection().stream()
            .mapToInt(column -> column < stored ? column + 1 : 0)
            .max()
            .orElse(0);
    delimiterLength = dialect.fieldDelimiter().length;
    lastTakesRest = fields == stored && dialect.lastColumnTakesRest();
  }

  @Override
  public List<@Nullable Vector> columns() {
    return columns;
  }

  @Override
  public void decode(Records records) {
    if (fields == 0) {
      return;
    }
    int needed = records.count() * (fields + 1);
    starts = starts.length < needed ? new int[needed] : starts;
    if (delimiterLength == 1 && dialect.escape() == Dialect.NO_ESCAPE) {
      splitByWords(records);
    } else {
      splitByBytes(records);
    }
    for (int row = 0; lastTakesRest && row < records.count(); row++) {
      starts[row * (fields + 1) + fields] = records.end(row) + delimiterLength;
    }
    for (int i = 0; i < columns.size(); i++) {
      Vector column = columns.get(i);
      if (column != null) {
        parseColumn(records, i, requireNonNull(parsers.get(i)), column);
      }
    }
  }

  private void splitByWords(Records records) {
    byte[] data = records.data();
    int[] found = starts;
    long delimiter = ByteSearch.repeat(dialect.fieldDelimiter()[0]);
    for (int row = 0, next = 0; row < records.count(); row++) {
      int end = records.end(row);
      int limit = next + fields + 1;
      found[next++] = records.start(row);
      for (int block = records.start(row); block < end && next < limit; block += Long.SIZE) {
        long bits = ByteSearch.matches(data, block, delimiter);
        if (end - block < Long.SIZE) {
          bits &= (1L << (end - block)) - 1;
        }
        for (int stop = Math.min(limit, next + Long.bitCount(bits));
            next < stop;
            bits &= bits - 1) {
          found[next++] = block + Long.numberOfTrailingZeros(bits) + 1;
        }
      }
      while (next < limit) {
        found[next++] = end + 1;
      }
    }
  }

  private void splitByBytes(Records records) {
    for (int row = 0, next = 0; row < records.count(); row++) {
      int start = records.start(row);
      starts[next++] = start;
      for (int field = 0; field < fields; field++) {
        start = dialect.findField(records.data(), start, records.end(row)) + delimiterLength;
        starts[next++] = start;
      }
    }
  }

  private void parseColumn(Records records, int projected, TextParser parser, Vector out) {
    byte[] data = records.data();
    int at = split.spec().projection().get(projected);
    for (int row = 0; row < records.count(); row++, at += fields + 1) {
      int start = starts[at];
      int end = starts[at + 1] - delimiterLength;
      if (dialect.isNull(data, start, end)) {
        out.setNull(row);
      } else if (!parser.parse(data, start, end, out, row)) {
        out.setNull(row);
        if (start < end) {
          split.countUnparsed(projected);
        }
      }
    }
  }
}
