package io.skep.formats.sequence;

import io.skep.core.catalog.Column;
import io.skep.core.text.TextParser;
import io.skep.core.text.TextPrinter;
import io.skep.core.type.Type;
import io.skep.core.vector.Vector;
import io.skep.formats.WriteSpec;
import io.skep.formats.delimited.Dialect;
import io.skep.formats.delimited.FieldParsers;
import io.skep.formats.delimited.FieldPrinter;
import io.skep.formats.io.FileOutputBuffer;
import io.skep.formats.spi.FileFormat;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import io.skep.formats.spi.RowWriter;
import io.skep.formats.spi.StoredRows;
import java.io.IOException;

/** STORED AS RCFILE, by its two SerDes. */
public enum RcFormat implements FileFormat {
  /** ColumnarSerDe, whose cells are the fields of delimited text. */
  TEXT {
    @Override
    CellReader reader(Type type, FormatOptions options) {
      Dialect dialect = Dialect.simple(options);
      TextParser parser = new FieldParsers(dialect).forColumn(type);
      return (data, start, end, out, row) -> {
        if (dialect.isNull(data, start, end)) {
          out.setNull(row);
          return true;
        }
        return parser.parse(data, start, end, out, row);
      };
    }

    @Override
    TextPrinter writer(Column column, FormatOptions options) {
      return new FieldPrinter(Dialect.simple(options), column, "")::print;
    }
  },

  /** LazyBinaryColumnarSerDe. */
  BINARY {
    @Override
    CellReader reader(Type type, FormatOptions options) {
      return BinaryCellReaders.forColumn(type);
    }

    @Override
    TextPrinter writer(Column column, FormatOptions options) {
      return BinaryCellWriters.forColumn(column, options);
    }
  };

  static final String COLUMN_COUNT = "hive.io.rcfile.column.number";

  /** Reads a cell, NULL included; false if it does not parse. */
  interface CellReader {
    boolean read(byte[] data, int start, int end, Vector out, int row);
  }

  abstract CellReader reader(Type type, FormatOptions options);

  /** Writes a cell, NULL included. */
  abstract TextPrinter writer(Column column, FormatOptions options);

  @Override
  public FileKind kind() {
    return FileKind.RC;
  }

  @Override
  public StoredRows open(OpenSplit split) throws IOException {
    return new RcRows(split, this);
  }

  @Override
  public RowWriter create(FileOutputBuffer out, WriteSpec spec) {
    return new RcRowWriter(out, FormatOptions.of(spec), this);
  }
}
