package io.skep.hiveql.analyzer;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Bucketing;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Brings rows into the shape that {@link Sink.Write} describes. */
final class TableWrites {
  /** The id of the row that a row replaces, and whether the row itself is to be written. */
  record Replacement(Expression rowId, Expression kept) {}

  private TableWrites() {}

  /**
   * Ends a fragment with a write.
   *
   * @param values by the name of their column; a column that has none takes its default
   */
  static void plan(
      Rows rows,
      Map<String, Expression> values,
      Sink.Write sink,
      Constraints constraints,
      Environment env) {
    plan(rows, values, null, sink, constraints, env);
  }

  static void plan(
      Rows rows,
      Map<String, Expression> values,
      @Nullable Replacement replacement,
      Sink.Write sink,
      Constraints constraints,
      Environment env) {
    Table table = sink.table();
    Projection projection = new Projection(env.planning());
    List<Field> fields = new ArrayList<>();
    for (Column column : table.allColumns()) {
      Expression given = values.get(column.name());
      Expression value =
          convert(given != null ? given : constraints.defaultOf(column), column, env);
      fields.add(Field.of(column.name(), projection.add(column.name(), value)));
    }
    RowOrder order = rows.order().map(projection::add);

    int dataColumns = table.storage().columns().size();
    List<Expression> outputs = new ArrayList<>();
    for (Field field : fields) {
      int partitionColumn = outputs.size() - dataColumns;
      if (partitionColumn < 0) {
        outputs.add(field.symbol());
      } else if (partitionColumn < sink.staticValues().size()) {
        outputs.add(Literal.of(sink.staticValues().get(partitionColumn)));
      } else {
        outputs.add(PartitionValues.text(field.symbol(), env));
      }
    }
    Expression first = outputs.getFirst();
    Expression checked = constraints.enforce(first, fields);
    Symbol kept = replacement == null ? null : projection.add(replacement.kept());
    outputs.set(
        0,
        kept == null || checked.equals(first)
            ? checked
            : new Expression.Case(List.of(new Expression.When(kept, checked)), first));
    Bucketing bucketing = table.storage().bucketing();
    if (bucketing != null && !bucketing.columns().isEmpty()) {
      List<Expression> keys = Buckets.keys(bucketing.columns(), fields);
      outputs.add(env.coercions().bucket(keys, bucketing.count(), Buckets.version(table)));
      List<Expression> file =
          outputs.subList(dataColumns + sink.staticValues().size(), outputs.size());
      order =
          new RowOrder(List.copyOf(file), bucketOrder(bucketing, fields, order), List.of(), false);
    } else if (!table.isTransactional()) {
      reducer(order, env).ifPresent(outputs::add);
    }
    if (replacement != null) {
      outputs.add(projection.add(replacement.rowId()));
      outputs.add(requireNonNull(kept));
    }
    env.planning()
        .fragments()
        .add(new Rows(projection.over(rows.node()), fields, order), outputs, sink);
  }

  /** The reducer that Hive would send a row to, and so its file, if the session has fixed that. */
  private static Optional<Expression> reducer(RowOrder order, Environment env) {
    int count = env.setting(AnalyzerSettings.REDUCERS);
    if (count < 1) {
      count = env.setting(AnalyzerSettings.OLD_REDUCERS);
    }
    if (count == 1) {
      return Optional.of(Literal.of(0));
    }
    return count < 1 || order.distribution().isEmpty()
        ? Optional.empty()
        : Optional.of(env.coercions().bucket(order.distribution(), count, 2));
  }

  static Expression convert(Expression value, Column column, Environment env) {
    try {
      return env.coercions().cast(value, column.type());
    } catch (SkepException e) {
      throw new SkepException(
          ErrorCode.INSERT_COLUMN_MISMATCH,
          "Cannot insert into the column '" + column.name() + "': " + e.getMessage(),
          e);
    }
  }

  private static List<SortKey> bucketOrder(Bucketing bucketing, List<Field> fields, RowOrder rows) {
    return bucketing.sortedBy().isEmpty()
        ? rows.stated()
        : bucketing.sortedBy().stream()
            .map(
                key ->
                    new SortKey(Buckets.key(key.name(), fields), key.ascending(), key.ascending()))
            .toList();
  }
}
