package io.skep.formats.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.text.Values;
import io.skep.formats.io.BadDataException;
import io.skep.formats.serde.FieldVectors;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Hive's RegexSerDe. A line that the pattern does not match is a row of NULLs. */
public final class RegexSerDe implements SerDe {
  private static final String PATTERN = "input.regex";
  private static final String OUTPUT_FORMAT = "output.format.string";

  @Override
  public List<Column> define(FormatOptions options) {
    if (options.strict()) {
      checkGroups(pattern(options), options);
    } else {
      Pattern _ = pattern(options);
    }
    for (Column column : options.columns()) {
      if (column.type().isComplex()) {
        throw new SkepException(
            ErrorCode.NOT_SUPPORTED,
            "RegexSerDe cannot read column " + column.name() + " of type " + column.type());
      }
    }
    return options.columns();
  }

  @Override
  public Decoder decoder(OpenSplit split) {
    Pattern pattern = pattern(split.options());
    checkGroups(pattern, split.options());
    Matcher matcher = pattern.matcher("");
    FieldVectors fields = new FieldVectors(split);
    return Decoder.byRow(
        fields.columns(),
        (records, row) -> {
          boolean matches = fields.count() > 0 && matches(matcher.reset(records.text(row)));
          for (int i = 0; i < fields.count(); i++) {
            String group = matches ? matcher.group(i + 1) : null;
            if (group == null) {
              fields.setNull(i, row);
            } else {
              byte[] text = group.getBytes(UTF_8);
              fields.set(i, row, text, text.length);
            }
          }
        });
  }

  /** Writes rows by the format string that hive-contrib's RegexSerDe takes. */
  @Override
  public Encoder encoder(FormatOptions options, boolean lines) {
    String format =
        options
            .find(OUTPUT_FORMAT)
            .orElseThrow(
                () ->
                    options.invalid(
                        OUTPUT_FORMAT, "RegexSerDe needs it to write, as in '%1$s %2$s'"));
    List<Column> columns = options.columns();
    ZoneId zone = options.zone();
    Pattern check = options.strict() ? pattern(options) : null;
    return (batch, row, out) -> {
      @Nullable Object[] fields = new Object[columns.size()];
      for (int i = 0; i < fields.length; i++) {
        Object value = batch.column(i).get(row);
        fields[i] = value == null ? null : Values.print(columns.get(i).type(), value, zone);
      }
      String line = String.format(Locale.ROOT, format, fields);
      if (check != null && ((lines && line.lines().count() > 1) || !matches(check.matcher(line)))) {
        throw SkepException.strict(
            ErrorCode.INVALID_VALUE,
            "A row that %s writes would not be read back by the %s of table %s"
                .formatted(OUTPUT_FORMAT, PATTERN, options.table().name()));
      }
      out.append(line);
    };
  }

  private static boolean matches(Matcher matcher) {
    try {
      return matcher.matches();
    } catch (StackOverflowError _) {
      throw new BadDataException(
          "a line is too long for the table's "
              + PATTERN
              + ". Repeat a character class, not a group");
    }
  }

  private static Pattern pattern(FormatOptions options) {
    String text =
        options.find(PATTERN).orElseThrow(() -> options.invalid(PATTERN, "RegexSerDe needs it"));
    boolean anyCase = options.flag("input.regex.case.insensitive", false);
    try {
      return Pattern.compile(text, Pattern.DOTALL | (anyCase ? Pattern.CASE_INSENSITIVE : 0));
    } catch (PatternSyntaxException e) {
      throw options.invalid(PATTERN, e.getDescription());
    }
  }

  private static void checkGroups(Pattern pattern, FormatOptions options) {
    int groups = pattern.matcher("").groupCount();
    if (groups != options.columns().size()) {
      throw options.invalid(
          PATTERN, "it has " + groups + " groups for " + options.columns().size() + " columns");
    }
  }
}
