package io.skep.hiveql.parse;

import static io.skep.hiveql.parse.Terminals.comment;
import static io.skep.hiveql.parse.Terminals.each;
import static io.skep.hiveql.parse.Terminals.identifier;
import static io.skep.hiveql.parse.Terminals.keyword;
import static io.skep.hiveql.parse.Terminals.location;
import static io.skep.hiveql.parse.Terminals.names;
import static io.skep.hiveql.parse.Terminals.optional;
import static io.skep.hiveql.parse.Terminals.position;
import static io.skep.hiveql.parse.Terminals.properties;
import static io.skep.hiveql.parse.Terminals.qualifiedName;
import static io.skep.hiveql.parse.Terminals.smallCount;
import static io.skep.hiveql.parse.Terminals.span;
import static io.skep.hiveql.parse.Terminals.string;

import io.skep.core.catalog.Bucketing;
import io.skep.hiveql.grammar.HiveQlParser;
import io.skep.hiveql.grammar.HiveQlParser.BucketingContext;
import io.skep.hiveql.grammar.HiveQlParser.ConstrainedColumnContext;
import io.skep.hiveql.grammar.HiveQlParser.ConstraintOptionContext;
import io.skep.hiveql.grammar.HiveQlParser.CreateTableContext;
import io.skep.hiveql.grammar.HiveQlParser.ExpressionContext;
import io.skep.hiveql.grammar.HiveQlParser.IdentifierContext;
import io.skep.hiveql.grammar.HiveQlParser.ReferenceContext;
import io.skep.hiveql.grammar.HiveQlParser.SkewContext;
import io.skep.hiveql.grammar.HiveQlParser.TableClauseContext;
import io.skep.hiveql.grammar.HiveQlParser.TableConstraintContext;
import io.skep.hiveql.grammar.HiveQlParser.TableElementContext;
import io.skep.hiveql.grammar.HiveQlParser.TableElementsContext;
import io.skep.hiveql.grammar.HiveQlParser.ValueContext;
import io.skep.hiveql.syntax.ColumnDefinition;
import io.skep.hiveql.syntax.ConstraintDefinition;
import io.skep.hiveql.syntax.CreateTable;
import io.skep.hiveql.syntax.FileFormat;
import io.skep.hiveql.syntax.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Builds CREATE TABLE, and the parts of it that ALTER TABLE shares. */
final class TableBuilder {
  private final String text;
  private final QueryBuilder queries;

  TableBuilder(String text, QueryBuilder queries) {
    this.text = text;
    this.queries = queries;
  }

  CreateTable createTable(CreateTableContext context) {
    List<TableClauseContext> clauses = context.tableClause();
    TableClauseContext partitioned =
        clause(clauses, clause -> clause.PARTITIONED() != null ? clause : null);
    TableElementsContext partitionColumns =
        partitioned == null ? null : partitioned.tableElements();
    TableClauseContext handler =
        clause(clauses, clause -> clause.STORED() != null && clause.BY() != null ? clause : null);
    List<ConstraintDefinition> constraints = new ArrayList<>(constraints(context.tableElements()));
    constraints.addAll(constraints(partitionColumns));
    return new CreateTable(
        position(context),
        qualifiedName(context.name),
        context.TEMPORARY() != null,
        !context.EXTERNAL().isEmpty(),
        !context.TRANSACTIONAL().isEmpty(),
        context.ifNotExists() != null,
        columns(context.tableElements()),
        List.copyOf(constraints),
        comment(clause(clauses, TableClauseContext::comment)),
        columns(partitionColumns),
        partitioned == null ? List.of() : names(partitioned.names()),
        optional(clause(clauses, TableClauseContext::bucketing), TableBuilder::bucketing),
        optional(clause(clauses, TableClauseContext::skew), this::skew),
        optional(clause(clauses, TableClauseContext::rowFormat), FormatBuilder::rowFormat),
        handler != null
            ? handler(handler)
            : optional(clause(clauses, TableClauseContext::fileFormat), FormatBuilder::fileFormat),
        location(clause(clauses, TableClauseContext::location)),
        properties(
            clause(clauses, clause -> clause.TBLPROPERTIES() != null ? clause.properties() : null)),
        optional(context.like, Terminals::qualifiedName),
        optional(context.query(), queries::query));
  }

  /** The one clause of a kind, if there is one. Clauses may come in any order. */
  private static <C extends ParserRuleContext> @Nullable C clause(
      List<TableClauseContext> clauses, Function<TableClauseContext, @Nullable C> kind) {
    C found = null;
    for (TableClauseContext clause : clauses) {
      C match = kind.apply(clause);
      if (match != null) {
        if (found != null) {
          throw SyntaxErrors.at(
              clause.getStart(), "the " + keyword(clause.getStart()) + " clause is given twice");
        }
        found = match;
      }
    }
    return found;
  }

  private static FileFormat handler(TableClauseContext clause) {
    return new FileFormat.Handler(
        position(clause),
        clause.handler != null ? string(clause.handler) : identifier(clause.identifier()).text());
  }

  static List<ColumnDefinition> columns(@Nullable TableElementsContext context) {
    if (context == null) {
      return List.of();
    }
    return context.tableElement().stream()
        .map(TableElementContext::constrainedColumn)
        .filter(Objects::nonNull)
        .map(TableBuilder::column)
        .toList();
  }

  static ColumnDefinition column(ConstrainedColumnContext context) {
    return new ColumnDefinition(
        identifier(context.identifier()),
        TypeBuilder.type(context.type()),
        comment(context.comment()));
  }

  List<ConstraintDefinition> constraints(@Nullable TableElementsContext context) {
    if (context == null) {
      return List.of();
    }
    List<ConstraintDefinition> constraints = new ArrayList<>();
    for (TableElementContext element : context.tableElement()) {
      if (element.tableConstraint() != null) {
        constraints.add(constraint(element.tableConstraint()));
      } else {
        constraints.addAll(constraints(element.constrainedColumn()));
      }
    }
    return List.copyOf(constraints);
  }

  List<ConstraintDefinition> constraints(ConstrainedColumnContext column) {
    return each(
        column.columnConstraint(),
        constraint -> constraint(constraint, List.of(identifier(column.identifier()))));
  }

  ConstraintDefinition constraint(TableConstraintContext context) {
    return constraint(context, names(context.names()));
  }

  /** Reads either kind of constraint rule, as they have the same parts. */
  private ConstraintDefinition constraint(ParserRuleContext context, List<Identifier> columns) {
    ReferenceContext reference = context.getRuleContext(ReferenceContext.class, 0);
    ParserRuleContext value = context.getRuleContext(ValueContext.class, 0);
    ParserRuleContext check = context.getRuleContext(ExpressionContext.class, 0);
    Boolean enabled = null;
    boolean validate = false;
    boolean rely = false;
    for (ConstraintOptionContext option : context.getRuleContexts(ConstraintOptionContext.class)) {
      switch (option.getStart().getType()) {
        case HiveQlParser.ENABLE, HiveQlParser.ENFORCED -> enabled = true;
        case HiveQlParser.DISABLE, HiveQlParser.NOT -> enabled = false;
        case HiveQlParser.VALIDATE, HiveQlParser.NOVALIDATE -> validate = option.VALIDATE() != null;
        default -> rely = option.RELY() != null;
      }
    }
    return new ConstraintDefinition(
        position(context),
        optional(context.getRuleContext(IdentifierContext.class, 0), Terminals::identifier),
        kind(context),
        columns,
        optional(value != null ? value : check, expression -> span(expression).of(text)),
        optional(
            reference,
            parent ->
                new ConstraintDefinition.Reference(
                    qualifiedName(parent.qualifiedName()), names(parent.names()))),
        enabled,
        validate,
        rely);
  }

  private static ConstraintDefinition.Kind kind(ParserRuleContext context) {
    if (context.getRuleContext(ReferenceContext.class, 0) != null) {
      return ConstraintDefinition.Kind.FOREIGN_KEY;
    }
    boolean named = context.getStart().getType() == HiveQlParser.CONSTRAINT;
    String word = context.getChild(named ? 2 : 0).getText().toUpperCase(Locale.ROOT);
    return switch (word) {
      case "PRIMARY" -> ConstraintDefinition.Kind.PRIMARY_KEY;
      case "NOT", "!" -> ConstraintDefinition.Kind.NOT_NULL;
      default -> ConstraintDefinition.Kind.valueOf(word);
    };
  }

  static Bucketing bucketing(BucketingContext context) {
    return new Bucketing(
        each(names(context.names()), Identifier::name),
        smallCount(context.INTEGER().getSymbol()),
        each(
            context.sortColumn(),
            column ->
                new Bucketing.SortColumn(
                    identifier(column.identifier()).name(), column.DESC() == null)));
  }

  CreateTable.Skew skew(SkewContext context) {
    return new CreateTable.Skew(
        names(context.names()),
        each(queries.expressions().list(context.expressions()), ExpressionBuilder::fields),
        context.DIRECTORIES() != null);
  }
}
