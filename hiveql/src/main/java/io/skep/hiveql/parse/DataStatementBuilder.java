package io.skep.hiveql.parse;

import static io.skep.hiveql.parse.Terminals.each;
import static io.skep.hiveql.parse.Terminals.identifier;
import static io.skep.hiveql.parse.Terminals.names;
import static io.skep.hiveql.parse.Terminals.optional;
import static io.skep.hiveql.parse.Terminals.position;
import static io.skep.hiveql.parse.Terminals.qualifiedName;
import static io.skep.hiveql.parse.Terminals.string;

import io.skep.core.error.SourcePosition;
import io.skep.hiveql.grammar.HiveQlParser.AssignmentsContext;
import io.skep.hiveql.grammar.HiveQlParser.DataStatementContext;
import io.skep.hiveql.grammar.HiveQlParser.DeleteContext;
import io.skep.hiveql.grammar.HiveQlParser.FromFirstContext;
import io.skep.hiveql.grammar.HiveQlParser.InsertBranchContext;
import io.skep.hiveql.grammar.HiveQlParser.InsertTargetContext;
import io.skep.hiveql.grammar.HiveQlParser.IntoDirectoryContext;
import io.skep.hiveql.grammar.HiveQlParser.IntoTableContext;
import io.skep.hiveql.grammar.HiveQlParser.MergeClauseContext;
import io.skep.hiveql.grammar.HiveQlParser.MergeContext;
import io.skep.hiveql.grammar.HiveQlParser.UpdateContext;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Insert;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.Relation;
import io.skep.hiveql.syntax.RowChange;
import io.skep.hiveql.syntax.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the statements that read or write rows. */
final class DataStatementBuilder {
  private final QueryBuilder queries;
  private final ExpressionBuilder expressions;

  DataStatementBuilder(QueryBuilder queries) {
    this.queries = queries;
    this.expressions = queries.expressions();
  }

  Statement build(DataStatementContext context) {
    SourcePosition at = position(context);
    if (context.update() != null) {
      UpdateContext update = context.update();
      return new RowChange.Update(
          at,
          qualifiedName(update.qualifiedName()),
          optional(update.alias(), Terminals::identifier),
          assignments(update.assignments()),
          expressions.where(update.where()));
    }
    if (context.delete() != null) {
      DeleteContext delete = context.delete();
      return new RowChange.Delete(
          at,
          qualifiedName(delete.qualifiedName()),
          optional(delete.alias(), Terminals::identifier),
          expressions.where(delete.where()));
    }
    List<Query.Cte> with = queries.with(context.with());
    if (context.insertTarget() != null) {
      return new Insert(
          at,
          with,
          null,
          List.of(
              new Insert.Branch(target(context.insertTarget()), queries.query(context.query()))));
    }
    if (context.merge() != null) {
      return merge(at, with, context.merge());
    }
    if (context.fromFirst() != null) {
      return fromFirst(at, with, context.fromFirst());
    }
    return queries.query(at, with, queries.operand(context.queryOperand()), context.queryTail());
  }

  private Statement fromFirst(SourcePosition at, List<Query.Cte> with, FromFirstContext context) {
    Relation source = queries.relations().from(context.from());
    if (context.select() != null) {
      return queries.query(
          at, with, queries.selectAfter(source, context.select()), context.queryTail());
    }
    List<InsertBranchContext> branches = context.insertBranch();
    return branches.size() == 1
        ? new Insert(at, with, null, List.of(branch(branches.getFirst(), source)))
        : new Insert(at, with, source, each(branches, branch -> branch(branch, null)));
  }

  private Insert.Branch branch(InsertBranchContext context, @Nullable Relation source) {
    return new Insert.Branch(
        target(context.insertTarget()),
        new Query(
            position(context.select()),
            List.of(),
            queries.selectAfter(source, context.select()),
            queries.ordering(context.ordering())));
  }

  private Insert.Target target(InsertTargetContext context) {
    if (context instanceof IntoTableContext table) {
      return new Insert.IntoTable(
          position(context),
          qualifiedName(table.qualifiedName()),
          table.OVERWRITE() != null,
          expressions.partition(table.partitionSpec()),
          table.ifNotExists() != null,
          names(table.names()));
    }
    IntoDirectoryContext directory = (IntoDirectoryContext) context;
    return new Insert.IntoDirectory(
        position(context),
        directory.LOCAL() != null,
        string(directory.STRING()),
        optional(directory.rowFormat(), FormatBuilder::rowFormat),
        optional(directory.fileFormat(), FormatBuilder::fileFormat));
  }

  private Statement merge(SourcePosition at, List<Query.Cte> with, MergeContext context) {
    return new RowChange.Merge(
        at,
        with,
        qualifiedName(context.qualifiedName()),
        optional(context.alias(), Terminals::identifier),
        queries.relations().source(context.source()),
        expressions.build(context.expression()),
        each(context.mergeClause(), this::mergeClause));
  }

  private RowChange.MergeClause mergeClause(MergeClauseContext context) {
    SourcePosition at = position(context);
    Expr condition = optional(context.expression(), expressions::build);
    if (context.INSERT() != null) {
      return new RowChange.UnmatchedInsert(
          at, condition, names(context.names()), expressions.list(context.expressions()));
    }
    return context.DELETE() != null
        ? new RowChange.MatchedDelete(at, condition)
        : new RowChange.MatchedUpdate(at, condition, assignments(context.assignments()));
  }

  private List<RowChange.Assignment> assignments(AssignmentsContext context) {
    return each(
        context.assignment(),
        assignment ->
            new RowChange.Assignment(
                identifier(assignment.column), expressions.build(assignment.expression())));
  }
}
