package io.skep.metastore.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.PartitionFilter;
import io.skep.metastore.filter.PartitionMatcher;
import io.skep.metastore.sql.SqlDatabase;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The indexed keys of a table's partitions: the first three values, as bytes that sort as the
 * values do. Long text is cut short, so a condition on keys may admit too much, but never too
 * little.
 */
record PartitionIndex(List<Column> columns) {
  static final int KEYS = 3;

  private static final int KEY_BYTES = 64;
  private static final int TERM_LIMIT = 200;
  private static final int PARAMETER_LIMIT = 10_000;

  /** Part of a WHERE clause. */
  record Condition(String sql, List<byte[]> parameters) {}

  /** Whether a table with these columns would have the same keys. */
  boolean servesFor(List<Column> others) {
    return IntStream.range(0, Math.min(KEYS, columns.size()))
        .allMatch(i -> columns.get(i).type().isIntegral() == others.get(i).type().isIntegral());
  }

  byte @Nullable [] key(List<String> values, int position) {
    return position < values.size() ? encode(position, values.get(position)) : null;
  }

  /** A condition that every match of the filter meets, if the keys give one. */
  Optional<Condition> narrow(PartitionFilter filter) {
    return condition(filter).filter(found -> found.parameters().size() <= PARAMETER_LIMIT);
  }

  private Optional<Condition> condition(PartitionFilter filter) {
    return switch (filter) {
      case PartitionFilter.Compare compare -> comparison(compare);
      case PartitionFilter.Like _ -> Optional.empty();
      case PartitionFilter.And(List<PartitionFilter> terms) ->
          join(
              " AND ",
              terms.stream().flatMap(term -> condition(term).stream()).limit(TERM_LIMIT).toList());
      case PartitionFilter.Or(List<PartitionFilter> terms) -> anyOf(terms);
    };
  }

  private Optional<Condition> anyOf(List<PartitionFilter> terms) {
    List<Condition> choices = terms.stream().flatMap(term -> condition(term).stream()).toList();
    if (choices.isEmpty() || choices.size() < terms.size()) {
      return Optional.empty();
    }
    String first = choices.getFirst().sql();
    if (first.endsWith(" = ?") && choices.stream().allMatch(choice -> choice.sql().equals(first))) {
      String list = " IN (" + SqlDatabase.placeholders(choices.size()) + ")";
      return Optional.of(new Condition(first.replace(" = ?", list), parameters(choices)));
    }
    return choices.size() <= TERM_LIMIT ? join(" OR ", choices) : Optional.empty();
  }

  private Optional<Condition> comparison(PartitionFilter.Compare compare) {
    int position = PartitionMatcher.position(compare.column(), columns);
    if (position >= KEYS) {
      return Optional.empty();
    }
    byte[] key = encode(position, compare.value());
    if (key == null) {
      return Optional.empty();
    }
    Optional<String> operator =
        switch (compare.operator()) {
          case EQUAL -> Optional.of(" = ?");
          case LESS, LESS_OR_EQUAL -> Optional.of(" <= ?");
          case GREATER, GREATER_OR_EQUAL -> Optional.of(" >= ?");
          case NOT_EQUAL -> Optional.empty();
        };
    return operator.map(text -> new Condition("key" + position + text, List.of(key)));
  }

  private byte @Nullable [] encode(int position, String value) {
    if (!columns.get(position).type().isIntegral()) {
      byte[] text = value.getBytes(UTF_8);
      return text.length > KEY_BYTES ? Arrays.copyOf(text, KEY_BYTES) : text;
    }
    OptionalLong number = PartitionMatcher.number(value);
    return number.isEmpty()
        ? null
        : ByteBuffer.allocate(Long.BYTES).putLong(number.getAsLong() ^ Long.MIN_VALUE).array();
  }

  private static Optional<Condition> join(String operator, List<Condition> terms) {
    if (terms.size() <= 1) {
      return terms.stream().findFirst();
    }
    String sql = terms.stream().map(Condition::sql).collect(Collectors.joining(operator, "(", ")"));
    return Optional.of(new Condition(sql, parameters(terms)));
  }

  private static List<byte[]> parameters(List<Condition> terms) {
    return terms.stream().flatMap(term -> term.parameters().stream()).toList();
  }
}
