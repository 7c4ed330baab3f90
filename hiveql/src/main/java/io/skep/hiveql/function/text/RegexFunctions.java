package io.skep.hiveql.function.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Literal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Functions that take Java's regular expressions. */
public final class RegexFunctions extends Family {
  public RegexFunctions() {
    super("Regular expressions");
    define("rlike(string text, string regex) -> boolean", "regexp")
        .summary("Whether any part of the text matches. An empty expression matches nothing.")
        .example("'order-42' rlike '[0-9]+$'", "true")
        .bind(call -> call.result().sql(RegexForms.find(call)).writes(RegexFunctions::find));
    define("regexp_extract(string text, string regex[, int group]) -> string")
        .summary("A group of the first match, by default group 1; empty if nothing matches.")
        .example("regexp_extract('order-42-eu', '([0-9]+)-(.*)', 2)", "eu")
        .bind(call -> call.result().sql(RegexForms.extract(call)).value(RegexFunctions::extract));
    define("regexp_replace(string text, string regex, string replacement) -> string")
        .summary("Replaces each match. In the replacement, $1 stands for the first group.")
        .example("regexp_replace('2024-01', '(.*)-(.*)', '$2/$1')", "01/2024")
        .bind(call -> call.result().sql(RegexForms.replace(call)).writes(RegexFunctions::replace));
    define("split(string text, string regex[, int limit]) -> array<string>")
        .summary("The pieces between matches, empty ones included; at most limit, if positive.")
        .example("split('a,b,,c', ',')", "[\"a\",\"b\",\"\",\"c\"]")
        .writes(RegexFunctions::split);
    define(
            "str_to_map(string text[, string entry_regex[, string key_regex]]) -> map<string,string>")
        .summary("Splits text into entries, at commas, and each into key and value, at a colon.")
        .example("str_to_map('a:1,b:2')", "{\"a\":\"1\",\"b\":\"2\"}")
        .bind(
            call ->
                call.orElse(1, Literal.of(","))
                    .orElse(2, Literal.of(":"))
                    .result()
                    .seeingNulls()
                    .writes(RegexFunctions::toMap));
  }

  private static void find(Row row) {
    row.setBoolean(row.length(1) > 0 && row.compiled(1, Regex::new).isFoundIn(row));
  }

  private static @Nullable String extract(Row row) {
    Matcher matcher = row.compiled(1, Regex::new).in(row);
    if (!matcher.find()) {
      return "";
    }
    int group = row.count() == 2 ? 1 : row.getInt(2);
    if (group < 0 || group > matcher.groupCount()) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE,
          "The regular expression '%s' has no group %d".formatted(row.getString(1), group));
    }
    return matcher.group(group);
  }

  private static void replace(Row row) {
    Matcher matcher = row.compiled(1, Regex::new).in(row);
    String replacement = row.compiled(2, text -> text);
    try {
      row.set(matcher.replaceAll(replacement));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE,
          "Invalid replacement '%s' in regexp_replace: %s".formatted(replacement, e.getMessage()),
          e);
    }
  }

  private static void split(Row row) {
    int limit = row.count() == 3 && row.getInt(2) > 0 ? row.getInt(2) : -1;
    row.setNoElements();
    row.compiled(1, Regex::new)
        .split(row, row.data(0), row.start(0), row.end(0), limit, row::addElement);
  }

  private static void toMap(Row row) {
    if (row.isNull(1) || row.isNull(2)) {
      row.setNull();
      return;
    }
    Map<String, @Nullable String> map = new LinkedHashMap<>();
    if (!row.isNull(0)) {
      List<byte[]> entries = new ArrayList<>();
      row.compiled(1, Regex::new)
          .split(
              row,
              row.data(0),
              row.start(0),
              row.end(0),
              -1,
              (data, start, end) -> entries.add(Arrays.copyOfRange(data, start, end)));
      while (row.length(0) > 0 && !entries.isEmpty() && entries.getLast().length == 0) {
        entries.removeLast();
      }
      Regex separator = row.compiled(2, Regex::new);
      List<String> pair = new ArrayList<>(2);
      for (byte[] entry : entries) {
        pair.clear();
        separator.split(
            row,
            entry,
            0,
            entry.length,
            2,
            (data, start, end) -> pair.add(new String(data, start, end - start, UTF_8)));
        map.put(pair.getFirst(), pair.size() == 2 ? pair.getLast() : null);
      }
    }
    row.set(map);
  }
}
