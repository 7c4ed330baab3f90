package io.skep.formats.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.formats.serde.SerDe;
import io.skep.formats.serde.UnsafeText;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import java.util.List;
import java.util.Optional;

/** The two SerDes of delimited text. */
public enum DelimitedSerDe implements SerDe {
  LAZY_SIMPLE,
  MULTI_DELIMIT;

  /** A byte above ASCII that is written in octal arrives as a character from here up. */
  private static final char FIRST_SIGNED_BYTE = (char) Byte.MIN_VALUE;

  @Override
  public Decoder decoder(OpenSplit split) {
    return new DelimitedDecoder(split, dialect(split.options()));
  }

  @Override
  public Encoder encoder(FormatOptions options, boolean lines) {
    return new DelimitedEncoder(dialect(options), lines);
  }

  @Override
  public Optional<String> delimiter(FormatOptions options) {
    return Optional.of(new String(dialect(options).fieldDelimiter(), UTF_8));
  }

  @Override
  public List<Column> define(FormatOptions options) {
    String delimiter = options.find(Dialect.FIELD_DELIMITER).orElse("");
    if (this == LAZY_SIMPLE && options.strict() && !isOneByte(delimiter)) {
      throw SkepException.strict(
          ErrorCode.INVALID_STATEMENT,
          ("The field delimiter %1$s is longer than one byte, and ROW FORMAT DELIMITED would use"
                  + " only one. Use ROW FORMAT SERDE"
                  + " 'org.apache.hadoop.hive.serde2.MultiDelimitSerDe' WITH SERDEPROPERTIES"
                  + " ('field.delim'=%1$s)")
              .formatted(UnsafeText.literal(delimiter)));
    }
    FieldParsers parsers = new FieldParsers(dialect(options));
    options.columns().forEach(column -> parsers.forColumn(column.type()));
    return options.columns();
  }

  private static boolean isOneByte(String delimiter) {
    if (delimiter.length() != 1) {
      return delimiter.isEmpty() || Dialect.isNumber(delimiter);
    }
    return delimiter.charAt(0) <= Byte.MAX_VALUE || delimiter.charAt(0) >= FIRST_SIGNED_BYTE;
  }

  private Dialect dialect(FormatOptions options) {
    return this == LAZY_SIMPLE ? Dialect.simple(options) : Dialect.multiple(options);
  }
}
