package io.skep.formats.text;

import static java.util.Objects.requireNonNullElse;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.formats.serde.UnsafeText;
import io.skep.formats.text.Sample.Row;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds lines that are plainly not laid out as their table's rows: delimiters, headers, quotes. */
record LayoutFit(Sample sample, Optional<String> delimiter, boolean readsQuotes) {
  private static final List<String> COMMON_DELIMITERS = List.of("\1", "\t", ";", "|", ",", " ");
  private static final Pattern TOTAL =
      Pattern.compile("(?i)\\s*((grand )?totals?|sum|合计|总计):?\\s*");
  private static final int MAX_HEADER_LINES = 10;
  private static final String CSV_CURE =
      "Use ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde', which reads quotes";

  Optional<String> misfit() {
    if (sample.rows().isEmpty()) {
      return Optional.empty();
    }
    return delimiter
        .flatMap(this::otherDelimiter)
        .or(this::otherOrder)
        .or(this::header)
        .or(this::total)
        .or(this::quotes)
        .or(this::nothingRead);
  }

  private Optional<String> otherDelimiter(String declared) {
    int columns = sample.columns().size();
    if (columns == 1 || isMost(row -> fields(row, declared) == columns)) {
      return Optional.empty();
    }
    // Spaces are in ordinary text too, and the declared delimiter may be there as a decimal comma.
    boolean absent = isMost(row -> fields(row, declared) == 1);
    for (String other : COMMON_DELIMITERS) {
      Predicate<Row> fits =
          row ->
              (absent && !other.equals(" "))
                  ? fields(row, other) > 1
                  : fields(row, other) == columns;
      if (!other.equals(declared) && (absent || !other.equals(" ")) && isMost(fits)) {
        Row row = sample.rows().stream().filter(fits).findFirst().orElseThrow();
        return Optional.of(
            "line %d, %s, is delimited by %s, but the table's delimiter is %s. Declare it with %s"
                .formatted(
                    row.number(),
                    Sample.show(row.line()),
                    UnsafeText.literal(other),
                    UnsafeText.literal(declared),
                    (readsQuotes
                            ? "SERDEPROPERTIES ('separatorChar'=%s)"
                            : "ROW FORMAT DELIMITED FIELDS TERMINATED BY %s")
                        .formatted(UnsafeText.literal(other))));
      }
    }
    return Optional.empty();
  }

  private static int fields(Row row, String delimiter) {
    return row.line().split(Pattern.quote(delimiter), -1).length;
  }

  private boolean isMost(Predicate<Row> test) {
    return 2 * sample.rows().stream().filter(test).count() > sample.rows().size();
  }

  /** Text is read by position, so a header that names the table's columns must have their order. */
  private Optional<String> otherOrder() {
    List<String> names = sample.columns().stream().map(column -> letters(column.name())).toList();
    for (Row row : sample.header()) {
      List<String> cells =
          row.cells().stream().map(cell -> letters(requireNonNullElse(cell, ""))).toList();
      if (!cells.equals(names) && cells.containsAll(names)) {
        return Optional.of(
            "its header in line %d, %s, has the table's columns in another order. Text is read by position: declare the columns in the file's order"
                .formatted(row.number(), Sample.show(row.line())));
      }
    }
    return Optional.empty();
  }

  private Optional<String> total() {
    Row last = sample.rows().getLast();
    if (!last.fails(0) || !TOTAL.matcher(last.value(0).orElse("")).matches()) {
      return Optional.empty();
    }
    return Optional.of(
        "line %d, %s, is a total, not data. Set TBLPROPERTIES ('skip.footer.line.count'='1') or remove it"
            .formatted(last.number(), Sample.show(last.line())));
  }

  /** The last of the lines at the top that are not data. */
  private Optional<String> header() {
    List<Row> rows = sample.rows();
    Optional<String> found = Optional.empty();
    for (int i = 0; i < Math.min(rows.size(), MAX_HEADER_LINES); i++) {
      Row row = rows.get(i);
      List<Row> below = rows.subList(i + 1, rows.size());
      boolean header = namesColumns(row) || hasWordsForValues(row, below);
      if (!header && !isTitle(row, below)) {
        if (row.cells().stream().allMatch(Objects::nonNull) && !isBlank(row)) {
          break;
        }
        continue;
      }
      if (header || found.isPresent() || i == 0) {
        found =
            Optional.of(
                "line %d, %s, is a %s, not data. Set TBLPROPERTIES ('%s'='%d') or remove it"
                    .formatted(
                        row.number(),
                        Sample.show(row.line()),
                        header ? "header" : "title",
                        TextLayout.HEADER_LINES,
                        row.number()));
      }
      if (header) {
        break;
      }
    }
    return found;
  }

  private boolean isBlank(Row row) {
    return columns().noneMatch(column -> row.value(column).isPresent());
  }

  private boolean namesColumns(Row row) {
    Set<String> names =
        sample.columns().stream().map(column -> letters(column.name())).collect(Collectors.toSet());
    long named =
        row.cells().stream()
            .filter(Objects::nonNull)
            .map(LayoutFit::letters)
            .distinct()
            .filter(names::contains)
            .count();
    // Names of one letter are as likely to be values.
    boolean telling = names.stream().anyMatch(name -> name.length() > 1);
    return delimiter.isPresent() && telling && named >= Math.max(2, (3 * names.size() + 3) / 4);
  }

  private static String letters(String text) {
    return text.replaceAll("[^\\p{L}\\p{N}]", "").toLowerCase(Locale.ROOT);
  }

  /** Whether every column that is not text has a word here, and a value in every line below. */
  private boolean hasWordsForValues(Row row, List<Row> below) {
    int[] typed =
        columns().filter(column -> isTyped(sample.columns().get(column).type())).toArray();
    // Under a header, a line of units may have words for only some columns.
    long words =
        IntStream.of(typed)
            .filter(column -> row.fails(column) && hasLetter(row.value(column).orElse("")))
            .count();
    return delimiter.isPresent()
        && typed.length > 0
        && !below.isEmpty()
        && IntStream.of(typed).noneMatch(column -> row.parsed().get(column))
        && words >= (sample.header().isEmpty() ? typed.length : 1)
        && IntStream.of(typed)
            .anyMatch(
                column ->
                    below.stream().anyMatch(each -> each.parsed().get(column))
                        && 10 * below.stream().filter(each -> each.fails(column)).count()
                            <= below.size());
  }

  private static boolean isTyped(Type type) {
    return !type.isText() && !type.isComplex() && type != Primitive.BINARY;
  }

  private static boolean hasLetter(String text) {
    return text.codePoints().anyMatch(Character::isLetter);
  }

  /** One cell of words, above lines that all have every column. */
  private boolean isTitle(Row row, List<Row> below) {
    int last = sample.columns().size() - 1;
    if (last == 0 || delimiter.isEmpty() || below.size() < 2 || !hasLetter(row.line())) {
      return false;
    }
    boolean oneCell =
        columns()
            .skip(1)
            .allMatch(column -> requireNonNullElse(row.cells().get(column), "").isEmpty());
    boolean cutShort = fields(row, delimiter.get()) == 1 || row.fails(0);
    return oneCell
        && cutShort
        && below.stream()
            .skip(Math.min(3, below.size() - 2))
            .allMatch(each -> fields(each, delimiter.get()) > last);
  }

  private Optional<String> quotes() {
    if (readsQuotes || delimiter.isEmpty() || sample.columns().size() == 1) {
      return Optional.empty();
    }
    String separator = Pattern.quote(delimiter.get());
    Pattern holdsDelimiter =
        Pattern.compile("(?:^|%1$s)\"[^\"]*?%1$s[^\"]*+\"(?:$|%1$s)".formatted(separator));
    for (Row row : sample.rows()) {
      if (fields(row, delimiter.get()) > sample.columns().size()
          && hasOpenQuote(row)
          && holdsDelimiter.matcher(row.line()).find()) {
        return Optional.of(
            "line %d, %s, has the delimiter inside quotes. %s"
                .formatted(row.number(), Sample.show(row.line()), CSV_CURE));
      }
      if (fields(row, delimiter.get()) <= sample.columns().size() && endsInQuotes(row)) {
        return Optional.of(
            "line %d, %s, has a line break inside quotes. %s"
                .formatted(row.number(), Sample.show(row.line()), CSV_CURE));
      }
    }
    for (int column = 0; column < sample.columns().size(); column++) {
      int at = column;
      List<Row> filled = sample.rows().stream().filter(row -> row.value(at).isPresent()).toList();
      if (filled.size() > 1
          && filled.stream().allMatch(row -> row.value(at).orElse("").matches("(?s)\".*\""))) {
        return Optional.of(
            "the values of column %s are in quotes, as in line %d, %s. %s"
                .formatted(
                    sample.columns().get(at).name(),
                    filled.getFirst().number(),
                    Sample.show(filled.getFirst().line()),
                    CSV_CURE));
      }
    }
    return Optional.empty();
  }

  private boolean hasOpenQuote(Row row) {
    return columns()
        .anyMatch(column -> row.value(column).filter(LayoutFit::opensQuote).isPresent());
  }

  private static boolean opensQuote(String cell) {
    return cell.startsWith("\"") && cell.chars().filter(c -> c == '"').count() % 2 == 1;
  }

  /** Whether a line ends in a cell whose quote the next line closes. */
  private boolean endsInQuotes(Row row) {
    String[] cells = row.line().split(Pattern.quote(delimiter.orElseThrow()), -1);
    if (!opensQuote(cells[cells.length - 1])) {
      return false;
    }
    return sample.rows().stream()
        .filter(next -> next.number() > row.number())
        .limit(1)
        .anyMatch(
            next ->
                next.line()
                    .split(Pattern.quote(delimiter.orElseThrow()), -1)[0]
                    .matches("[^\"]*\""));
  }

  private Optional<String> nothingRead() {
    if (delimiter.isPresent()
        || sample.rows().stream()
            .anyMatch(row -> row.cells().stream().anyMatch(Objects::nonNull))) {
      return Optional.empty();
    }
    return sample.rows().stream()
        .filter(
            row ->
                !row.line().matches("\\s*(\\{\\s*}|null)\\s*")
                    && sample.columns().stream()
                        .noneMatch(column -> row.line().contains('"' + column.name() + '"')))
        .findFirst()
        .map(
            row ->
                "no column can be read from any line, such as line %d, %s. Make the table's input.regex, or its columns' names for JSON, match the file"
                    .formatted(row.number(), Sample.show(row.line())));
  }

  private IntStream columns() {
    return IntStream.range(0, sample.columns().size());
  }
}
