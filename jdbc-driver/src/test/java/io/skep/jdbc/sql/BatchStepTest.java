package io.skep.jdbc.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class BatchStepTest {
  @Test
  void joinsOnlyNeighbouringInsertsOfValuesIntoOneTable() {
    List<BatchStep> steps =
        BatchStep.plan(
            List.of(
                "insert into t (a) values (f(1)), (2)",
                "insert into t (a) values (3)",
                "insert into u (a) values (4)",
                "insert overwrite table u values (5)",
                "insert overwrite table u values (6)",
                "insert into u values (7) limit 0",
                "insert into u values (8) limit 0"));

    assertThat(steps).hasSize(6);
    assertThat(steps.getFirst().sql()).isEqualTo("insert into t (a) values (f(1)), (2)\n, (3)");
    assertThat(steps.getFirst().rowCounts()).containsExactly(2, 1);
  }
}
