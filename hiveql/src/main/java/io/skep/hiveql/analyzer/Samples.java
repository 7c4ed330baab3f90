package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Node;
import io.skep.hiveql.syntax.Relation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plans TABLESAMPLE. The same sample of the same files always gives the same rows. */
final class Samples {
  private static final int PERCENT_BUCKETS = 1_000_000;

  private Samples() {}

  /**
   * Keeps the rows that a relation's sample, if it has one, chooses.
   *
   * @param table null for a CTE
   */
  static Rows apply(Rows rows, Relation.Named named, @Nullable Table table, Environment env) {
    return switch (named.sample()) {
      case null -> rows;
      case Relation.RowsSample(long count) ->
          rows.with(new PlanNode.Limit(rows.node(), rows.order().forLimit(), 0, count));
      case Relation.PercentSample(double percent) ->
          rows.filter(percent(percent, rows, named, env));
      case Relation.BytesSample(long bytes) -> {
        Symbol offset = virtual(rows, Scan.VirtualColumn.BLOCK_OFFSET, named);
        yield rows.filter(env.call("<", offset, Literal.of(bytes)));
      }
      case Relation.BucketSample sample -> rows.filter(bucket(sample, rows, table, env));
    };
  }

  private static Expression percent(double percent, Rows rows, Node where, Environment env) {
    if (percent < 0 || percent > 100) {
      throw Errors.invalid(where, "A sample's percentage must be between 0 and 100");
    }
    // The default bucket hash of a BIGINT scatters the positions well.
    Symbol position = virtual(rows, Scan.VirtualColumn.ROW_POSITION, where);
    Expression bucket = env.coercions().bucket(List.of(position), PERCENT_BUCKETS, 2);
    return env.call("<", bucket, Literal.of((int) Math.round(percent / 100 * PERCENT_BUCKETS)));
  }

  private static Expression bucket(
      Relation.BucketSample sample, Rows rows, @Nullable Table table, Environment env) {
    if (sample.bucket() < 1 || sample.bucket() > sample.count()) {
      throw new SkepException(
          ErrorCode.INVALID_SAMPLE,
          sample.position(),
          "Bucket %d is not between 1 and %d".formatted(sample.bucket(), sample.count()));
    }
    List<Expression> keys;
    if (!sample.on().isEmpty()) {
      keys = ExpressionAnalyzer.of("TABLESAMPLE", rows.fields(), env).analyze(sample.on());
    } else if (table != null && table.storage().bucketing() != null) {
      keys = Buckets.keys(table.storage().bucketing().columns(), rows.fields());
    } else {
      throw new SkepException(
          ErrorCode.INVALID_SAMPLE,
          sample.position(),
          "The table is not bucketed, so the sample needs an ON clause");
    }
    Expression bucket = env.coercions().bucket(keys, sample.count(), Buckets.version(table));
    return env.call("=", bucket, Literal.of(sample.bucket() - 1));
  }

  private static Symbol virtual(Rows rows, Scan.VirtualColumn source, Node where) {
    if (!(rows.node() instanceof Scan scan)) {
      throw Errors.invalid(where, "Only a table can be sampled by percentage or size");
    }
    return scan.columns().stream()
        .filter(column -> column.source().equals(source))
        .findFirst()
        .orElseThrow()
        .symbol();
  }
}
