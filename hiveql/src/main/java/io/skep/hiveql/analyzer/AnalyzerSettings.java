package io.skep.hiveql.analyzer;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Setting.Scope;
import java.util.List;

/** The settings that change what a query means. */
public final class AnalyzerSettings {
  public static final Setting<Boolean> QUALIFIED_NAMES =
      flag(
          "hive.resultset.use.unique.column.names",
          true,
          "Put the table's name before the result columns that a star or a qualified name gives.");
  public static final Setting<Boolean> NULLS_LAST =
      flag("hive.default.nulls.last", true, "Sort NULL as the largest value, not the smallest.");
  public static final Setting<Boolean> ORDER_BY_POSITION =
      flag("hive.orderby.position.alias", true, "Read a number in ORDER BY as a select item's.");
  public static final Setting<Boolean> GROUP_BY_POSITION =
      flag(
          "hive.groupby.position.alias",
          false,
          "Read every number in GROUP BY as a select item's, even one that names no valid key.");
  public static final Setting<Boolean> ANY_POSITION =
      flag(
          "hive.groupby.orderby.position.alias",
          false,
          "Turn on both hive.groupby.position.alias and hive.orderby.position.alias.");
  public static final Setting<String> NAME_PREFIX =
      Setting.text(
          "hive.autogen.columnalias.prefix.label",
          "_c",
          Scope.SESSION,
          "What the name of a select item with no alias starts with.");
  public static final Setting<String> QUOTED_IDENTIFIERS =
      Setting.choice(
          "hive.support.quoted.identifiers",
          "column",
          List.of("column", "none", "standard"),
          Scope.SESSION,
          "With none, a select item in backticks is a regular expression for column names."
              + " With standard, double quotes enclose names.");
  public static final Setting<Boolean> DYNAMIC_PARTITIONS =
      flag("hive.exec.dynamic.partition", true, "Let INSERT take partition values from its rows.");
  public static final Setting<String> DYNAMIC_PARTITION_MODE =
      Setting.choice(
          "hive.exec.dynamic.partition.mode",
          "nonstrict",
          List.of("strict", "nonstrict"),
          Scope.SESSION,
          "With strict, INSERT must fix the value of the first partition column.");
  public static final Setting<String> MODE =
      Setting.text(
          "hive.mapred.mode",
          "",
          Scope.SESSION,
          "strict or nonstrict turns all the hive.strict.checks settings on or off.");
  public static final Setting<Boolean> NEED_PARTITION_FILTER =
      flag(
          "hive.strict.checks.no.partition.filter",
          false,
          "Refuse to read a partitioned table with no condition on its partition columns.");
  public static final Setting<Boolean> NEED_LIMIT =
      flag("hive.strict.checks.orderby.no.limit", false, "Refuse ORDER BY with no LIMIT.");
  public static final Setting<Boolean> NEED_JOIN_CONDITION =
      flag("hive.strict.checks.cartesian.product", false, "Refuse a join with no condition.");

  public static final Setting<Integer> REDUCERS =
      Setting.integer(
          "mapreduce.job.reduces",
          -1,
          Setting.Scope.SESSION,
          "How many files DISTRIBUTE BY deals written rows into. With 1, any write makes one file.");

  public static final Setting<Integer> OLD_REDUCERS =
      Setting.integer(
          "mapred.reduce.tasks",
          -1,
          Setting.Scope.SESSION,
          "The old name of mapreduce.job.reduces.");

  private AnalyzerSettings() {}

  private static Setting<Boolean> flag(String key, boolean defaultValue, String description) {
    return Setting.flag(key, defaultValue, Scope.SESSION, description);
  }
}
