package io.skep.benchmarks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Products may give the rows that ORDER BY leaves equal in any order. This puts them in one. */
final class Ties {
  private static final Pattern FINAL_ORDER =
      Pattern.compile("(?i)order\\s+by\\s+([\\w\\s,]+?)(\\s+limit\\s+\\d+)?[\\s;]*\\z");

  private Ties() {}

  /** The rows as they are, unless the query ends by sorting on nothing but these columns. */
  static List<List<String>> settle(String sql, List<String> columns, List<List<String>> rows) {
    Matcher order = FINAL_ORDER.matcher(sql);
    if (!order.find()) {
      return rows;
    }
    List<Integer> keys =
        Stream.of(order.group(1).toLowerCase(Locale.ROOT).split(","))
            .map(key -> columns.indexOf(key.strip().split("\\s")[0]))
            .toList();
    if (keys.contains(-1)) {
      return rows;
    }
    List<List<String>> settled = new ArrayList<>(rows);
    int start = 0;
    for (int end = 1; end <= rows.size(); end++) {
      if (end == rows.size() || !areTied(rows.get(start), rows.get(end), keys)) {
        settled.subList(start, end).sort(Comparator.comparing(Object::toString));
        start = end;
      }
    }
    return settled;
  }

  private static boolean areTied(List<String> row, List<String> other, List<Integer> keys) {
    return keys.stream().allMatch(key -> row.get(key).equals(other.get(key)));
  }
}
