package io.skep.server.ddl;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.analyzer.Analyzer;
import io.skep.hiveql.parse.Lexeme;
import io.skep.hiveql.parse.SqlParser;
import io.skep.hiveql.syntax.ConstraintDefinition;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Span;
import io.skep.server.command.StatementContext;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** Checks a table's constraints, and gives them Hive's defaults and names. */
final class ConstraintRules {
  private static final Set<Constraint.Kind> KEYS =
      EnumSet.of(Constraint.Kind.PRIMARY_KEY, Constraint.Kind.FOREIGN_KEY, Constraint.Kind.UNIQUE);

  private final Table table;
  private final StatementContext context;

  ConstraintRules(Table table, StatementContext context) {
    this.table = table;
    this.context = context;
  }

  /** The constraints that these definitions add to the existing ones. */
  List<Constraint> define(List<ConstraintDefinition> definitions, List<Constraint> existing) {
    List<Constraint> all = new ArrayList<>(existing);
    for (ConstraintDefinition definition : definitions) {
      try {
        Constraint constraint = define(definition);
        all.forEach(other -> checkClash(constraint, other));
        all.add(constraint);
      } catch (SkepException e) {
        throw e.at(definition.position());
      }
    }
    return List.copyOf(all.subList(existing.size(), all.size()));
  }

  private Constraint define(ConstraintDefinition definition) {
    Constraint.Kind kind = Constraint.Kind.valueOf(definition.kind().name());
    List<String> columns = definition.columns().stream().map(Identifier::name).toList();
    columns.forEach(name -> Definitions.position(name, table.allColumns()));
    boolean key = KEYS.contains(kind);
    boolean enabled = Objects.requireNonNullElse(definition.enabled(), !key);
    if (key && enabled) {
      throw new SkepException(
          ErrorCode.NOT_SUPPORTED,
          "Keys and UNIQUE constraints are not enforced: write DISABLE or NOT ENFORCED");
    }
    if (definition.validate()) {
      throw new SkepException(
          ErrorCode.NOT_SUPPORTED,
          "Existing rows are not checked against a constraint: write NOVALIDATE");
    }
    Constraint constraint =
        new Constraint(
            definition.name() != null ? definition.name().name() : newName(kind),
            kind,
            columns,
            enabled,
            false,
            definition.rely() || (enabled && definition.enabled() == null),
            definition.expression(),
            definition.reference() == null ? null : reference(definition.reference(), columns));
    checkExpression(constraint);
    return constraint;
  }

  /** Checks a DEFAULT's value or a CHECK's condition against the table's columns. */
  void checkExpression(Constraint constraint) {
    if (constraint.expression() == null) {
      return;
    }
    try {
      if (constraint.kind() == Constraint.Kind.CHECK) {
        Type type =
            context
                .analyzer()
                .typeOf(SqlParser.parseExpression(constraint.expression()), table.allColumns());
        if (type != Primitive.BOOLEAN) {
          throw Definitions.invalid("it is of type " + type + ", not boolean");
        }
      } else {
        checkDefault(
            SqlParser.parseExpression(constraint.expression()),
            type(table, constraint.columns().getFirst()));
      }
    } catch (SkepException e) {
      // The position would be one within the constraint's own text.
      throw new SkepException(
          e.code(),
          "Invalid %s %s: %s".formatted(constraint.kind(), constraint.expression(), e.getMessage()),
          e);
    }
  }

  private void checkDefault(Expr value, Type type) {
    Analyzer analyzer = context.analyzer();
    if (analyzer.constant(value).value() != null
        && analyzer.constant(new Expr.Cast(value.position(), value, type, null)).value() == null) {
      throw Definitions.invalid("it is not a value of type " + type);
    }
  }

  private Constraint.Reference reference(
      ConstraintDefinition.Reference written, List<String> columns) {
    Table parent =
        context.resolve(written.table()).equals(table.name())
            ? table
            : context.table(written.table());
    List<String> parentColumns = written.columns().stream().map(Identifier::name).toList();
    if (parentColumns.size() != columns.size()) {
      throw Definitions.invalid("A foreign key needs as many columns as it refers to");
    }
    for (int i = 0; i < columns.size(); i++) {
      Type own = type(table, columns.get(i));
      Type referred = type(parent, parentColumns.get(i));
      if (!own.equals(referred)) {
        throw Definitions.invalid(
            "The foreign key's column %s is %s, but %s.%s is %s"
                .formatted(columns.get(i), own, parent.name(), parentColumns.get(i), referred));
      }
    }
    return new Constraint.Reference(parent.name(), parentColumns);
  }

  private static Type type(Table owner, String column) {
    List<Column> columns = owner.allColumns();
    return columns.get(Definitions.position(column, columns)).type();
  }

  private static void checkClash(Constraint constraint, Constraint other) {
    if (constraint.name().equals(other.name())) {
      throw Definitions.invalid("Constraint name already exists: " + other.name());
    }
    if (constraint.kind() == other.kind()) {
      if (other.kind() == Constraint.Kind.PRIMARY_KEY) {
        throw Definitions.invalid("A table can have only one primary key");
      }
      if (other.kind() == Constraint.Kind.DEFAULT && other.columns().equals(constraint.columns())) {
        throw Definitions.invalid(
            "The column " + other.columns().getFirst() + " can have only one default");
      }
    }
  }

  private static String newName(Constraint.Kind kind) {
    String prefix =
        switch (kind) {
          case PRIMARY_KEY -> "pk";
          case FOREIGN_KEY -> "fk";
          case UNIQUE -> "uk";
          case NOT_NULL -> "nn";
          case DEFAULT -> "dc";
          case CHECK -> "ck";
        };
    return prefix + "_" + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }

  /** A constraint as it is once a column has another name. */
  static Constraint afterRenaming(Constraint constraint, String from, String to) {
    String expression = constraint.expression();
    return new Constraint(
        constraint.name(),
        constraint.kind(),
        constraint.columns().stream().map(name -> name.equals(from) ? to : name).toList(),
        constraint.enabled(),
        constraint.validated(),
        constraint.rely(),
        expression != null && constraint.kind() == Constraint.Kind.CHECK
            ? rename(expression, from, to)
            : expression,
        constraint.reference());
  }

  private static String rename(String expression, String from, String to) {
    List<Lexeme> tokens = Lexeme.scan(expression);
    StringBuilder renamed = new StringBuilder(expression);
    for (int i = tokens.size() - 1; i >= 0; i--) {
      Span span = tokens.get(i).span();
      String word = span.of(expression);
      boolean member = i > 0 && tokens.get(i - 1).span().of(expression).equals(".");
      boolean function =
          i + 1 < tokens.size() && tokens.get(i + 1).span().of(expression).equals("(");
      if (!member
          && !function
          && (word.equalsIgnoreCase(from) || word.equalsIgnoreCase(Identifier.quote(from)))) {
        renamed.replace(span.start(), span.end(), Identifier.quote(to));
      }
    }
    return renamed.toString();
  }
}
