package io.skep.formats.serde;

import io.skep.core.catalog.Column;
import io.skep.core.text.TextBuffer;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A way to write a row as one record. Each stands for one of Hive's SerDe classes. */
public interface SerDe {
  Decoder decoder(OpenSplit split);

  /**
   * An encoder of the storage's columns.
   *
   * @param lines whether a line break will end the record
   */
  Encoder encoder(FormatOptions options, boolean lines);

  /** Checks a table's definition, and gives the columns that it really has. */
  default List<Column> define(FormatOptions options) {
    return options.columns();
  }

  /** Whether it reads its records as whichever columns it is given, as the fit check needs. */
  default boolean readsAnyColumns() {
    return true;
  }

  /** What separates the fields, if anything does. */
  default Optional<String> delimiter(FormatOptions options) {
    return Optional.empty();
  }

  /** How to tell that a record goes on in the next line, if it ever can. */
  default Optional<Quoting> quoting(FormatOptions options) {
    return Optional.empty();
  }

  /** Fills the projected columns from records, one row for each. */
  interface Decoder {
    /** Null for a column that the storage lacks. */
    List<@Nullable Vector> columns();

    void decode(Records records) throws IOException;

    static Decoder byRow(List<@Nullable Vector> columns, RowDecoder decoder) {
      return new Decoder() {
        @Override
        public List<@Nullable Vector> columns() {
          return columns;
        }

        @Override
        public void decode(Records records) throws IOException {
          for (int row = 0; row < records.count(); row++) {
            decoder.decode(records, row);
          }
        }
      };
    }
  }

  /** Fills one row from its record. */
  interface RowDecoder {
    void decode(Records records, int row) throws IOException;
  }

  /** Appends one row's record. */
  interface Encoder {
    void encode(Batch batch, int row, TextBuffer out) throws IOException;
  }

  /** Follows quotes from line to line. */
  interface Quoting {
    boolean endsInside(byte[] line, int start, int end, boolean startsInside);
  }
}
