package io.skep.server.ddl;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.text.Values;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.type.VarcharType;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.PartitionSpec;
import io.skep.metastore.filter.PartitionMatcher;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.layout.PartitionNames;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the partitions that a PARTITION clause means. */
public final class PartitionSpecs {
  private static final Map<String, PartitionFilter.Operator> OPERATORS =
      Map.of(
          "=", PartitionFilter.Operator.EQUAL,
          "<=>", PartitionFilter.Operator.EQUAL,
          "<>", PartitionFilter.Operator.NOT_EQUAL,
          "<", PartitionFilter.Operator.LESS,
          "<=", PartitionFilter.Operator.LESS_OR_EQUAL,
          ">", PartitionFilter.Operator.GREATER,
          ">=", PartitionFilter.Operator.GREATER_OR_EQUAL);

  private PartitionSpecs() {}

  /** The values of the one partition that a clause names, as the metastore holds them. */
  public static List<String> values(Table table, PartitionSpec spec, StatementContext context) {
    Map<String, String> given = new HashMap<>();
    for (PartitionSpec.Entry entry : spec.entries()) {
      Column column = column(table, entry);
      if (entry.value() == null || !entry.operator().equals("=")) {
        throw invalid(entry, "The partition column " + column.name() + " needs = and a value here");
      }
      if (given.put(column.name(), value(column, entry.value(), context)) != null) {
        throw invalid(entry, "The partition column " + column.name() + " is given twice");
      }
    }
    List<String> names = Definitions.names(table.partitionColumns());
    if (given.size() < names.size()) {
      throw Definitions.invalid(
          "%s: the partition spec doesn't contain all (%d) partition columns %s"
              .formatted(table.name(), names.size(), names));
    }
    return names.stream().map(name -> requireNonNull(given.get(name))).toList();
  }

  /** The one partition that a clause names. */
  public static Partition one(Table table, PartitionSpec spec, StatementContext context) {
    List<String> values = values(table, spec, context);
    return context.catalog().partitionsByValues(table.name(), List.of(values)).stream()
        .findFirst()
        .or(() -> matching(table, spec, context).stream().findFirst())
        .orElseThrow(() -> notFound(table, PartitionNames.of(table.partitionColumns(), values)));
  }

  /** The partitions that agree with a clause, which may leave columns out. */
  public static List<Partition> matching(
      Table table, PartitionSpec spec, StatementContext context) {
    Selection selection = select(table, spec, context);
    return context.catalog().partitions(table.name(), selection.filter()).stream()
        .filter(partition -> selection.rest().test(partition.values()))
        .toList();
  }

  /** The same, without reading more of each partition than its values. */
  public static List<List<String>> matchingValues(
      Table table, PartitionSpec spec, StatementContext context) {
    Selection selection = select(table, spec, context);
    return context.catalog().partitionValues(table.name(), selection.filter()).stream()
        .filter(selection.rest())
        .toList();
  }

  /** Tells whether a partition with these values would agree with a clause. */
  public static Predicate<List<String>> matcher(
      Table table, PartitionSpec spec, StatementContext context) {
    return select(table, spec, context).rest();
  }

  /** The matching partitions, of which there must be some. */
  static List<Partition> some(Table table, PartitionSpec spec, StatementContext context) {
    List<Partition> partitions = matching(table, spec, context);
    if (partitions.isEmpty()) {
      throw notFound(
          table,
          spec.entries().stream()
              .map(
                  entry ->
                      entry.column().name()
                          + (entry.value() == null
                              ? ""
                              : entry.operator() + text(entry.value(), context)))
              .collect(Collectors.joining("/")));
    }
    return partitions;
  }

  /** What the metastore can test, and what is left to test here. */
  private record Selection(PartitionFilter filter, Predicate<List<String>> rest) {}

  private static Selection select(Table table, PartitionSpec spec, StatementContext context) {
    checkPartitioned(table);
    String defaultName = context.settings().get(CoreSettings.DEFAULT_PARTITION_NAME);
    List<PartitionFilter> indexed = new ArrayList<>();
    Predicate<List<String>> rest = _ -> true;
    for (PartitionSpec.Entry entry : spec.entries()) {
      Column column = column(table, entry);
      if (entry.value() == null) {
        continue;
      }
      PartitionFilter.Operator operator = requireNonNull(OPERATORS.get(entry.operator()));
      String value = value(column, entry.value(), context);
      boolean equality = operator == PartitionFilter.Operator.EQUAL;
      if (value.equals(defaultName)
          && !equality
          && operator != PartitionFilter.Operator.NOT_EQUAL) {
        throw invalid(entry, "The default partition can only be compared with = or <>");
      }
      if (!value.equals(defaultName) && isIndexed(column.type())) {
        indexed.add(new PartitionFilter.Compare(column.name(), operator, value));
      }
      int position = table.partitionColumns().indexOf(column);
      rest =
          rest.and(
              values -> holds(values.get(position), operator, value, column.type(), defaultName));
    }
    return new Selection(new PartitionFilter.And(indexed), rest);
  }

  /** Whether the metastore, which knows only integers and text, orders a type's values rightly. */
  private static boolean isIndexed(Type type) {
    return type.isIntegral()
        || type == Primitive.STRING
        || type == Primitive.DATE
        || type instanceof VarcharType;
  }

  /** Compares by the column's type. The default partition stands for NULL, which has no order. */
  private static boolean holds(
      String stored,
      PartitionFilter.Operator operator,
      String given,
      Type type,
      String defaultName) {
    Object left = stored.equals(defaultName) ? null : Values.parse(type, stored, ZoneOffset.UTC);
    Object right = given.equals(defaultName) ? null : Values.parse(type, given, ZoneOffset.UTC);
    if (left == null || right == null) {
      return operator == PartitionFilter.Operator.EQUAL
          ? stored.equals(given)
          : right == null && !stored.equals(given);
    }
    return operator.holds(compare(left, right));
  }

  @SuppressWarnings("unchecked") // Both are values of one primitive type.
  private static int compare(Object left, Object right) {
    return switch (left) {
      case String text -> PartitionMatcher.TEXT_ORDER.compare(text, (String) right);
      case byte[] bytes -> Arrays.compareUnsigned(bytes, (byte[]) right);
      default -> ((Comparable<Object>) left).compareTo(right);
    };
  }

  static void checkPartitioned(Table table) {
    if (!table.isPartitioned()) {
      throw Definitions.refused("Table " + table.name() + " is not a partitioned table");
    }
  }

  private static Column column(Table table, PartitionSpec.Entry entry) {
    checkPartitioned(table);
    String name = entry.column().name();
    List<String> names = Definitions.names(table.partitionColumns());
    if (!names.contains(name)) {
      throw invalid(
          entry,
          "%s is not a partition column of %s, which has %s".formatted(name, table.name(), names));
    }
    return table.partitionColumns().get(names.indexOf(name));
  }

  private static String value(Column column, Expr written, StatementContext context) {
    // An unset variable must not come to mean the default partition, least of all in a DROP.
    if (written instanceof Expr.StringLiteral string && string.value().isEmpty()) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT,
          written.position(),
          "The value of the partition column " + column.name() + " is empty");
    }
    return context.analyzer().partitionValue(written, column);
  }

  /** A constant as text; null for NULL. */
  static @Nullable String text(Expr written, StatementContext context) {
    if (written instanceof Expr.StringLiteral string) {
      return string.value();
    }
    Literal constant = context.analyzer().constant(written);
    return constant.value() == null
        ? null
        : Values.print(
            constant.type(), constant.value(), context.settings().get(CoreSettings.TIME_ZONE));
  }

  private static SkepException notFound(Table table, String partition) {
    return new SkepException(
        ErrorCode.PARTITION_NOT_FOUND, "Partition not found " + partition + " in " + table.name());
  }

  private static SkepException invalid(PartitionSpec.Entry entry, String message) {
    return new SkepException(ErrorCode.INVALID_STATEMENT, entry.column().position(), message);
  }
}
