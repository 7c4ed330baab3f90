package io.skep.core.catalog;

import java.io.Serializable;
import java.util.List;

/** A condition on partition values that the metastore can answer from an index. */
public sealed interface PartitionFilter extends Serializable {
  PartitionFilter ALL = new And(List.of());

  /** How a partition's value relates to the given one. */
  enum Operator {
    EQUAL,
    NOT_EQUAL,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL;

    /** Whether it holds for two values that compare with this sign. */
    public boolean holds(int order) {
      return switch (this) {
        case EQUAL -> order == 0;
        case NOT_EQUAL -> order != 0;
        case LESS -> order < 0;
        case LESS_OR_EQUAL -> order <= 0;
        case GREATER -> order > 0;
        case GREATER_OR_EQUAL -> order >= 0;
      };
    }
  }

  /** Compares as numbers where the column is integral, and as text otherwise. */
  record Compare(String column, Operator operator, String value) implements PartitionFilter {}

  /** Matches the whole of a value, with {@code %} for any text and {@code _} for any character. */
  record Like(String column, String pattern) implements PartitionFilter {}

  /** True when it has no terms. */
  record And(List<PartitionFilter> terms) implements PartitionFilter {}

  /** False when it has no terms. */
  record Or(List<PartitionFilter> terms) implements PartitionFilter {}
}
