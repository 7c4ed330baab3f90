package io.skep.metastore.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Constraint.Kind;
import io.skep.core.catalog.TableName;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What goes out as Hive's structs comes back the same. */
class StructsTest {
  @Test
  void keepsEveryKindOfConstraint() {
    TableName table = new TableName("d", "child");
    Constraint.Reference parent =
        new Constraint.Reference(new TableName("e", "parent"), List.of("y", "x"));
    List<Constraint> constraints =
        List.of(
            new Constraint(
                "pk", Kind.PRIMARY_KEY, List.of("b", "a"), false, false, true, null, null),
            new Constraint(
                "fk", Kind.FOREIGN_KEY, List.of("b", "a"), false, true, false, null, parent),
            new Constraint("uk", Kind.UNIQUE, List.of("c", "a"), false, false, false, null, null),
            new Constraint("nn", Kind.NOT_NULL, List.of("a"), true, false, true, null, null),
            new Constraint("dc", Kind.DEFAULT, List.of("c"), true, false, true, "'x'", null),
            new Constraint("ck", Kind.CHECK, List.of(), true, false, true, "a > b", null));

    assertThat(ConstraintStructs.toConstraints(ConstraintStructs.toStructs(table, constraints)))
        .isEqualTo(Map.of(table, constraints));
  }

  @Test
  void keepsEveryKindOfStatistics() {
    List<ColumnStatistics> all =
        List.of(
            new ColumnStatistics("c", Primitive.BOOLEAN, null, null, 1, null, null, null, 2L, 3L),
            new ColumnStatistics("c", Primitive.STRING, null, null, 1, 2L, 3.5, 4L, null, null),
            new ColumnStatistics("c", Primitive.BINARY, null, null, 1, null, 3.5, 4L, null, null),
            range(Primitive.INT, "-3", null),
            range(Primitive.DOUBLE, "-0.5", "1.0E10"),
            range(Type.parse("decimal(10,2)"), "-1.25", "99.01"),
            range(Primitive.DATE, "1969-12-31", "2024-02-29"),
            range(Primitive.TIMESTAMP, "1969-12-31 23:59:59", "2024-02-29 01:02:03"));

    assertThat(
            all.stream()
                .map(
                    figures ->
                        StatisticsStructs.toStatistics(
                            StatisticsStructs.toStruct(figures).orElseThrow())))
        .isEqualTo(all);
  }

  private static ColumnStatistics range(Type type, String min, String max) {
    return new ColumnStatistics("c", type, min, max, 1, 2L, null, null, null, null);
  }
}
