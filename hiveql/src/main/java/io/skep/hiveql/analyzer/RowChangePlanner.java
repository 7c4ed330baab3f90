package io.skep.hiveql.analyzer;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Bucketing;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.core.type.Primitive;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expression.When;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.JoinKind;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Relation;
import io.skep.hiveql.syntax.RowChange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plans UPDATE, DELETE and MERGE as one pass that gives, for each changed row, the id of the row
 * that goes and the row that comes.
 */
final class RowChangePlanner {
  /**
   * What becomes of the rows that meet a condition.
   *
   * @param values by column name
   * @param keeps false where the row is only deleted
   */
  private record Action(Expression condition, Map<String, Expression> values, boolean keeps) {}

  private final Environment env;
  private final Table table;
  private final Constraints constraints;
  private final Rows target;
  private final Symbol rowId;

  RowChangePlanner(RowChange statement, Environment around) {
    this.env = statement instanceof RowChange.Merge merge ? around.with(merge.with()) : around;
    this.table = env.planning().table(statement.table(), env.database());
    requireChangeable(statement);
    this.constraints = Constraints.of(table, env);
    // The target is the table, even where a CTE has its name.
    this.target =
        RelationPlanner.plan(
                new Relation.Named(statement.table(), statement.alias(), null, Map.of()), around)
            .with(RowOrder.NONE);
    this.rowId =
        ((Scan) target.node())
            .columns().stream()
                .filter(column -> column.source() == Scan.VirtualColumn.ROW_ID)
                .findFirst()
                .orElseThrow()
                .symbol();
  }

  void plan(RowChange statement) {
    switch (statement) {
      case RowChange.Update update -> {
        Action action =
            new Action(Literal.TRUE, updated(update.assignments(), target.fields()), true);
        write(target.filter(condition(update.where(), "WHERE", target.fields())), List.of(action));
      }
      case RowChange.Delete delete ->
          write(
              target.filter(condition(delete.where(), "WHERE", target.fields())),
              List.of(new Action(Literal.TRUE, deleted(), false)));
      case RowChange.Merge merge -> merge(merge);
    }
  }

  private void merge(RowChange.Merge merge) {
    Rows source = RelationPlanner.plan(merge.source(), env);
    List<Field> both = Stream.concat(target.fields().stream(), source.fields().stream()).toList();
    List<Action> actions = new ArrayList<>();
    for (RowChange.MergeClause clause : merge.clauses()) {
      actions.add(action(clause, source.fields(), both));
    }
    boolean inserts =
        merge.clauses().stream().anyMatch(RowChange.UnmatchedInsert.class::isInstance);
    PlanNode joined =
        new PlanNode.Join(
            inserts ? JoinKind.LEFT : JoinKind.INNER,
            source.node(),
            target.node(),
            condition(merge.on(), "ON", both));

    // Conditions are evaluated once, since they may be costly or random.
    Projection projection = new Projection(env.planning());
    projection.keep(joined.outputs());
    List<When> choices = new ArrayList<>();
    actions.forEach(
        action -> choices.add(new When(action.condition(), Literal.of(choices.size()))));
    Symbol chosen =
        projection.addAnew("clause", new Expression.Case(choices, Literal.nullOf(Primitive.INT)));
    List<Action> numbered = new ArrayList<>();
    for (Action action : actions) {
      Expression applies =
          new Expression.Comparison(
              Expression.Comparator.EQUAL, chosen, Literal.of(numbered.size()));
      numbered.add(new Action(applies, action.values(), action.keeps()));
    }
    write(
        new Rows(projection.over(joined), both, RowOrder.NONE)
            .filter(Expressions.not(new Expression.IsNull(chosen))),
        numbered);
  }

  private Action action(RowChange.MergeClause clause, List<Field> source, List<Field> both) {
    Expression unmatched = new Expression.IsNull(rowId);
    boolean inserts = clause instanceof RowChange.UnmatchedInsert;
    Expression applies =
        Expressions.and(
            List.of(
                inserts ? unmatched : Expressions.not(unmatched),
                condition(clause.condition(), "WHEN", inserts ? source : both)));
    return switch (clause) {
      case RowChange.MatchedUpdate update ->
          new Action(applies, updated(update.assignments(), both), true);
      case RowChange.MatchedDelete _ -> new Action(applies, deleted(), false);
      case RowChange.UnmatchedInsert insert -> new Action(applies, inserted(insert, source), true);
    };
  }

  private void write(Rows rows, List<Action> actions) {
    Map<String, Expression> values = new HashMap<>();
    for (Column column : table.allColumns()) {
      values.put(
          column.name(),
          choose(actions, action -> requireNonNull(action.values().get(column.name()))));
    }
    Expression kept = choose(actions, action -> action.keeps() ? Literal.TRUE : Literal.FALSE);
    Sink.Write sink = new Sink.Write(table, Sink.Write.Kind.CHANGE_ROWS, List.of());
    TableWrites.plan(
        rows, values, new TableWrites.Replacement(rowId, kept), sink, constraints, env);
  }

  /** Every row meets one action's condition, so the last needs no test. */
  private static Expression choose(List<Action> actions, Function<Action, Expression> value) {
    Expression last = value.apply(actions.getLast());
    List<When> others =
        actions.stream()
            .map(action -> new When(action.condition(), value.apply(action)))
            .filter(when -> !when.result().equals(last))
            .toList();
    return others.isEmpty() ? last : new Expression.Case(others, last);
  }

  private Map<String, Expression> unchanged() {
    Map<String, Expression> values = new HashMap<>();
    table
        .allColumns()
        .forEach(column -> values.put(column.name(), target.fields().get(values.size()).symbol()));
    return values;
  }

  /** A deleted row needs only its partition, so the scan reads no other column for it. */
  private Map<String, Expression> deleted() {
    Map<String, Expression> values = unchanged();
    table
        .storage()
        .columns()
        .forEach(column -> values.put(column.name(), Literal.nullOf(column.type())));
    return values;
  }

  private Map<String, Expression> updated(
      List<RowChange.Assignment> assignments, List<Field> fields) {
    Map<String, Expression> values = unchanged();
    Set<Column> seen = new HashSet<>();
    Bucketing bucketing = table.storage().bucketing();
    for (RowChange.Assignment assignment : assignments) {
      Identifier name = assignment.column();
      Column column = column(name, seen);
      if (table.partitionColumns().contains(column)) {
        throw new SkepException(
            ErrorCode.UPDATE_OF_PARTITION_COLUMN,
            name.position(),
            "Updating values of partition columns is not supported. Column " + name);
      }
      if (bucketing != null
          && bucketing.columns().stream().anyMatch(column.name()::equalsIgnoreCase)) {
        throw new SkepException(
            ErrorCode.UPDATE_OF_BUCKET_COLUMN,
            name.position(),
            "Updating values of bucketing columns is not supported. Column " + name);
      }
      values.put(
          column.name(),
          value(assignment.value(), column, ExpressionAnalyzer.of("SET", fields, env)));
    }
    return values;
  }

  private Map<String, Expression> inserted(RowChange.UnmatchedInsert insert, List<Field> source) {
    Set<Column> seen = new HashSet<>();
    List<Column> columns =
        insert.columns().isEmpty()
            ? table.allColumns()
            : insert.columns().stream().map(name -> column(name, seen)).toList();
    if (columns.size() != insert.values().size()) {
      throw new SkepException(
          ErrorCode.INSERT_COLUMN_MISMATCH,
          insert.position(),
          "Cannot insert into target table because column number/types are different: it takes %d columns, but %d values are given"
              .formatted(columns.size(), insert.values().size()));
    }
    ExpressionAnalyzer expressions = ExpressionAnalyzer.of("VALUES", source, env);
    Map<String, Expression> values = new HashMap<>();
    for (Column column : table.allColumns()) {
      int position = columns.indexOf(column);
      values.put(
          column.name(),
          position < 0
              ? TableWrites.convert(constraints.defaultOf(column), column, env)
              : value(insert.values().get(position), column, expressions));
    }
    return values;
  }

  private Expression value(Expr syntax, Column column, ExpressionAnalyzer expressions) {
    Expression value =
        InsertPlanner.isDefault(syntax)
            ? constraints.defaultOf(column)
            : expressions.analyze(syntax);
    return Errors.at(syntax, () -> TableWrites.convert(value, column, env));
  }

  private Expression condition(@Nullable Expr syntax, String clause, List<Field> fields) {
    return syntax == null
        ? Literal.TRUE
        : ExpressionAnalyzer.of(clause, fields, env).condition(syntax);
  }

  private Column column(Identifier name, Set<Column> seen) {
    List<String> names = table.allColumns().stream().map(Column::name).toList();
    if (!names.contains(name.name())) {
      throw new SkepException(
          ErrorCode.TARGET_COLUMN_NOT_FOUND,
          name.position(),
          "Target column \"%s\" is not found in table \"%s\"%s"
              .formatted(name, table.name(), Suggestions.didYouMean(name.name(), names)));
    }
    Column column = table.allColumns().get(names.indexOf(name.name()));
    if (!seen.add(column)) {
      throw new SkepException(
          ErrorCode.DUPLICATE_COLUMN, name.position(), "Duplicate column name: " + name);
    }
    return column;
  }

  private void requireChangeable(RowChange statement) {
    if (table.isTransactional() && !table.isInsertOnly()) {
      return;
    }
    String name =
        Identifier.quote(table.name().database()) + "." + Identifier.quote(table.name().table());
    boolean convertible =
        table.kind() == Table.Kind.MANAGED_TABLE
            && table.storage().format().inputFormat().endsWith(".OrcInputFormat")
            && !table.isInsertOnly();
    String cure =
        convertible
            ? "Convert it with ALTER TABLE " + name + " SET TBLPROPERTIES ('transactional'='true')"
            : "Copy it with CREATE TABLE new_name STORED AS ORC TBLPROPERTIES ('transactional'='true') AS SELECT * FROM "
                + name;
    throw new SkepException(
        ErrorCode.NOT_TRANSACTIONAL,
        statement.table().position(),
        "Attempt to do update or delete on table %s that is %s. %s"
            .formatted(
                table.name(),
                table.isInsertOnly() ? "insert-only transactional" : "not transactional",
                cure));
  }
}
