package io.skep.engine.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.PartitionFilter.Operator;
import io.skep.core.catalog.Table;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.core.text.TextParser;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.engine.Engine;
import io.skep.engine.Execution;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Finds the partitions that can hold a scan's rows. The metastore answers simple comparisons from
 * its index, and the engine evaluates the rest of the condition over the values that remain.
 */
final class PartitionPruner {
  /** Longer conditions are left to the engine: databases limit the size of a statement. */
  private static final int MAX_METASTORE_TESTS = 200;

  private final Scan scan;
  private final Table table;
  private final Execution execution;
  private final Engine evaluator;
  private final Function<Expression.Among, Expression> joinKeys;
  private final Map<Symbol, Integer> positions = new LinkedHashMap<>();
  private int metastoreTests;
  private boolean filterIsExact = true;

  PartitionPruner(
      Scan scan,
      Execution execution,
      Engine evaluator,
      Function<Expression.Among, Expression> joinKeys) {
    this.joinKeys = joinKeys;
    this.scan = scan;
    this.table = scan.table();
    this.execution = execution;
    this.evaluator = evaluator;
    for (Scan.ScanColumn column : scan.columns()) {
      if (column.source() instanceof Scan.PartitionColumn partition) {
        positions.put(column.symbol(), partition.index());
      }
    }
  }

  List<Partition> partitions() {
    Expression condition = weaken(scan.condition());
    if (Expressions.conjuncts(condition).contains(Literal.FALSE)) {
      return List.of();
    }
    PartitionFilter filter = toFilter(condition);
    Catalog catalog = execution.catalog();
    if (filterIsExact) {
      return catalog.partitions(table.name(), filter);
    }
    List<List<String>> candidates = catalog.partitionValues(table.name(), filter);
    List<List<String>> wanted = matching(condition, candidates);
    return wanted.size() == candidates.size()
        ? catalog.partitions(table.name(), filter)
        : catalog.partitionsByValues(table.name(), wanted);
  }

  /** One row for each partition, in the types of the partition columns. */
  Batch typed(List<List<String>> partitions) {
    Settings settings = execution.task().settings();
    String nullName = settings.get(CoreSettings.DEFAULT_PARTITION_NAME);
    List<Vector> columns = new ArrayList<>();
    for (Column column : table.partitionColumns()) {
      TextParser parser = TextParser.forCast(column.type(), settings.get(CoreSettings.TIME_ZONE));
      Vector values = Vector.create(column.type(), partitions.size());
      for (int row = 0; row < partitions.size(); row++) {
        String text = partitions.get(row).get(columns.size());
        byte[] bytes = text.getBytes(UTF_8);
        // As in Hive, a STRING column shows the default partition's name.
        boolean isNull = text.equals(nullName) && column.type() != Primitive.STRING;
        if (isNull || !parser.parse(bytes, 0, bytes.length, values, row)) {
          values.setNull(row);
        }
      }
      columns.add(values);
    }
    return new Batch(columns, partitions.size());
  }

  /** What the condition implies about the partition columns alone. */
  private Expression weaken(Expression condition) {
    return switch (condition) {
      case Expression.And and ->
          Expressions.and(
              and.terms().stream()
                  .map(this::weaken)
                  .filter(term -> !term.equals(Literal.TRUE))
                  .toList());
      case Expression.Or or -> {
        List<Expression> terms = Expressions.map(or.terms(), this::weaken);
        yield terms.contains(Literal.TRUE) ? Literal.TRUE : Expressions.or(terms);
      }
      case Expression.Among among -> joinKeys.apply(among);
      default ->
          Expressions.isPure(condition)
                  && positions.keySet().containsAll(Expressions.symbols(condition))
              ? condition
              : Literal.TRUE;
    };
  }

  private PartitionFilter toFilter(Expression condition) {
    return switch (condition) {
      case Literal literal when literal.equals(Literal.TRUE) -> PartitionFilter.ALL;
      case Expression.And and when and.terms().size() <= MAX_METASTORE_TESTS ->
          new PartitionFilter.And(and.terms().stream().map(this::toFilter).toList());
      case Expression.Or or when or.terms().size() <= MAX_METASTORE_TESTS ->
          new PartitionFilter.Or(or.terms().stream().map(this::toFilter).toList());
      default -> ColumnTest.of(condition).map(this::toFilter).orElseGet(this::leaveToEngine);
    };
  }

  private PartitionFilter toFilter(ColumnTest test) {
    // Values of other types have several spellings, which the metastore would tell apart.
    Type type = test.column().type();
    metastoreTests += test.values().size();
    if (!(type.isIntegral() || type == Primitive.STRING) || metastoreTests > MAX_METASTORE_TESTS) {
      return leaveToEngine();
    }
    Operator operator =
        switch (test.comparator()) {
          case EQUAL, NULL_SAFE_EQUAL -> Operator.EQUAL;
          case NOT_EQUAL -> Operator.NOT_EQUAL;
          case LESS -> Operator.LESS;
          case LESS_OR_EQUAL -> Operator.LESS_OR_EQUAL;
          case GREATER -> Operator.GREATER;
          case GREATER_OR_EQUAL -> Operator.GREATER_OR_EQUAL;
        };
    String name = table.partitionColumns().get(requireNonNull(positions.get(test.column()))).name();
    List<PartitionFilter> terms = new ArrayList<>();
    for (Object value : test.values()) {
      terms.add(new PartitionFilter.Compare(name, operator, value.toString()));
    }
    return terms.size() == 1 ? terms.getFirst() : new PartitionFilter.Or(terms);
  }

  private PartitionFilter leaveToEngine() {
    filterIsExact = false;
    return PartitionFilter.ALL;
  }

  private List<List<String>> matching(Expression condition, List<List<String>> candidates) {
    Batch typed = typed(candidates);
    Batch rows = new Batch(positions.values().stream().map(typed::column).toList(), typed.size());
    Vector verdicts;
    try {
      verdicts =
          evaluator.evaluate(condition, List.copyOf(positions.keySet()), rows, execution.task());
    } catch (SkepException e) {
      // The partition that fails may have no row that gets as far as this condition.
      execution.task().cancellation().check();
      return candidates;
    }
    return IntStream.range(0, candidates.size())
        .filter(row -> Objects.equals(verdicts.get(row), true))
        .mapToObj(candidates::get)
        .toList();
  }
}
