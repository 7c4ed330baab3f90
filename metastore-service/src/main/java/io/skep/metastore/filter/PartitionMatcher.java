package io.skep.metastore.filter;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;

/** What a partition filter means. An index only narrows down the rows that this is asked about. */
public final class PartitionMatcher {
  /** The order of UTF-8 bytes, which Hive and both databases use. */
  public static final Comparator<String> TEXT_ORDER = PartitionMatcher::compareCodePoints;

  private PartitionMatcher() {}

  /** A test of a partition's values. */
  public static Predicate<List<String>> of(PartitionFilter filter, List<Column> columns) {
    return switch (filter) {
      case PartitionFilter.And(List<PartitionFilter> terms) -> {
        List<Predicate<List<String>>> tests =
            terms.stream().map(term -> of(term, columns)).toList();
        yield values -> tests.stream().allMatch(test -> test.test(values));
      }
      case PartitionFilter.Or(List<PartitionFilter> terms) -> {
        List<Predicate<List<String>>> tests =
            terms.stream().map(term -> of(term, columns)).toList();
        yield values -> tests.stream().anyMatch(test -> test.test(values));
      }
      case PartitionFilter.Like(String column, String pattern) -> {
        int position = position(column, columns);
        Wildcards wildcards = Wildcards.like(pattern);
        yield values -> wildcards.matches(values.get(position));
      }
      case PartitionFilter.Compare compare -> comparison(compare, columns);
    };
  }

  public static int position(String column, List<Column> columns) {
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).name().equalsIgnoreCase(column)) {
        return i;
      }
    }
    throw new SkepException(ErrorCode.COLUMN_NOT_FOUND, column + " is not a partition column");
  }

  /** A value of an integral column; nothing for the default partition and other strays. */
  public static OptionalLong number(String value) {
    try {
      return OptionalLong.of(Long.parseLong(value));
    } catch (NumberFormatException _) {
      return OptionalLong.empty();
    }
  }

  private static Predicate<List<String>> comparison(
      PartitionFilter.Compare compare, List<Column> columns) {
    int position = position(compare.column(), columns);
    OptionalLong bound = number(compare.value());
    if (columns.get(position).type().isIntegral() && bound.isPresent()) {
      return values -> {
        OptionalLong value = number(values.get(position));
        return value.isPresent()
            && compare.operator().holds(Long.compare(value.getAsLong(), bound.getAsLong()));
      };
    }
    return values ->
        compare.operator().holds(compareCodePoints(values.get(position), compare.value()));
  }

  private static int compareCodePoints(String left, String right) {
    int common = Math.min(left.length(), right.length());
    for (int i = 0; i < common; i++) {
      if (left.charAt(i) != right.charAt(i)) {
        return Integer.compare(left.codePointAt(i), right.codePointAt(i));
      }
    }
    return Integer.compare(left.length(), right.length());
  }
}
