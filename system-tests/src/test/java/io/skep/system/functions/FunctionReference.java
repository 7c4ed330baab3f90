package io.skep.system.functions;

import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.function.FunctionDefinition.Help;
import io.skep.hiveql.function.define.Family;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes docs/functions.md from the function catalog. */
final class FunctionReference {
  private static final String INTRODUCTION =
      """
      # Functions

      Skep has the built-in functions of Hive 4.0.1, less the `ds_*`, `st_*` and `iceberg_*` families,
      `matchpath` and those that only Hive's planner calls. `DESCRIBE FUNCTION [EXTENDED] name` shows
      the same text as this page. [Types](types.md) has the rules for casts, arithmetic and overflow.

      Unless its entry says otherwise, a scalar function gives NULL if any argument is NULL, and an
      aggregate skips NULLs. Brackets mark optional arguments, and `...` repeats the last one.
      Arguments are converted to the type that a signature names, and these words stand for several:

      | Word | Accepts |
      |---|---|
      | `any` | Any value |
      | `primitive` | Anything but an array, map, struct or union |
      | `number` | Any number, in its own type. Text is read as a double |
      | `integer` | Any integer, in its own type |
      | `text` | A string or a binary value. Other primitive values become strings |

      `repeat`, `space`, `lpad`, `rpad` and `deserialize` build values of at most 256 MB; `stack` and
      `replicate_rows` make at most 10 million rows from one.

      This page is generated, and its examples run as tests. To rewrite it, run `FunctionReferenceTest`
      with `-Dskep.rewrite=true`.
      """;

  private FunctionReference() {}

  static String markdown() {
    StringBuilder page = new StringBuilder(INTRODUCTION);
    List<Family> families =
        FunctionCatalog.families().stream().sorted(Comparator.comparing(Family::title)).toList();
    for (Family family : families) {
      page.append("\n## ").append(family.title());
      page.append("\n\n| Function | Meaning | Example | Result |\n|---|---|---|---|\n");
      names(family).forEach((help, names) -> page.append(row(help, names)));
    }
    return page.toString();
  }

  /** Each function's names, with its aliases after the first. */
  static Map<Help, List<String>> names(Family family) {
    Map<Help, List<String>> names = new LinkedHashMap<>();
    for (FunctionDefinition function : family.functions().values()) {
      names.computeIfAbsent(function.help(), _ -> new ArrayList<>()).add(function.name());
    }
    return names;
  }

  private static String row(Help help, List<String> names) {
    String aliases =
        names.stream().skip(1).map(FunctionReference::code).collect(Collectors.joining(", "));
    return Stream.of(
            code(help.signature()) + (aliases.isEmpty() ? "" : ", also " + aliases),
            help.summary().replaceAll("[*_$\\[]", "\\\\$0"),
            code(help.example()),
            code(help.result()))
        .map(cell -> cell.replace("|", "\\|"))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private static String code(String text) {
    return text.contains("`") ? "``" + text + "``" : "`" + text + "`";
  }
}
