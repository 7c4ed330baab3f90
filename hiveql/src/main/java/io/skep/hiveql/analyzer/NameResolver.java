package io.skep.hiveql.analyzer;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Node;
import io.skep.hiveql.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds what the names in a clause stand for: its columns, select items, or an outer query's. */
final class NameResolver {
  private static final String GROUPING_ID = "grouping__id";
  private static final int MAX_LISTED_NAMES = 50;

  private final Clause clause;
  private final Environment env;

  NameResolver(Clause clause, Environment env) {
    this.clause = clause;
    this.env = env;
  }

  Expression resolve(Expr.Name reference) {
    Identifier name = reference.identifier();
    env.edits().quote(name);
    for (NameResolver level = this; level != null; level = level.outer()) {
      Expression found = level.findBare(name, level.equals(this));
      if (found != null) {
        return found;
      }
    }
    List<String> candidates = new ArrayList<>(columnNames(List.of()));
    candidates.addAll(clause.aliases().values().keySet());
    candidates.addAll(clause.columns().tables());
    throw new SkepException(
        ErrorCode.COLUMN_NOT_FOUND,
        name.position(),
        "Invalid table alias or column reference '%s': %s%s"
            .formatted(name, possible(List.of()), Suggestions.didYouMean(name.name(), candidates)));
  }

  /** The column that {@code table.column} names; empty if this is a field of some value. */
  Optional<Expression> resolve(Expr.Field reference) {
    List<Identifier> path = path(reference.base());
    if (path.isEmpty()) {
      return Optional.empty();
    }
    List<String> qualifier = names(path);
    Identifier name = reference.field();
    boolean knownTable = false;
    for (NameResolver level = this; level != null; level = level.outer()) {
      Optional<Field> found = level.clause.columns().find(qualifier, name);
      if (found.isPresent()) {
        path.forEach(env.edits()::quote);
        env.edits().quote(name);
        return Optional.of(level.use(found.get(), path.getFirst()));
      }
      if (path.size() == 1 && level.hasStruct(qualifier.getFirst())) {
        return Optional.empty();
      }
      knownTable |= !level.clause.columns().star(qualifier).isEmpty();
    }
    if (!knownTable) {
      return Optional.empty();
    }
    throw new SkepException(
        ErrorCode.INVALID_COLUMN_REFERENCE,
        name.position(),
        "Invalid column reference '%s': %s%s"
            .formatted(
                name,
                possible(qualifier),
                Suggestions.didYouMean(name.name(), columnNames(qualifier))));
  }

  /** The table that a result puts before the name of this reference. */
  @Nullable String tableOf(Expr.Field reference) {
    List<String> qualifier = names(path(reference.base()));
    return qualifier.isEmpty()
        ? null
        : clause.columns().find(qualifier, reference.field()).map(Field::table).orElse(null);
  }

  /** The columns that a star or a regular expression stands for; empty for anything else. */
  Optional<List<Field>> expand(Expr expression) {
    return switch (expression) {
      case Expr.Star star -> Optional.of(spellOut(star, star.span(), star(star)));
      case Expr.Name(Identifier name) -> matching(List.of(), name);
      case Expr.Field field when !path(field.base()).isEmpty() ->
          matching(path(field.base()), field.field());
      default -> Optional.empty();
    };
  }

  private @Nullable Expression findBare(Identifier name, boolean qualify) {
    Expression alias = clause.aliases().values().get(name.name());
    if (alias != null && clause.aliases().hideColumns()) {
      return alias;
    }
    Optional<Field> column = clause.columns().find(List.of(), name);
    if (column.isPresent()) {
      if (qualify) {
        env.edits().replace(name.span(), column.get()::reference);
      }
      return use(column.get(), name);
    }
    if (name.name().equals(GROUPING_ID) && clause.aggregation() != null) {
      return clause.aggregation().groupingId();
    }
    return alias;
  }

  private boolean hasStruct(String name) {
    Expression alias = clause.aliases().values().get(name);
    return (alias != null && alias.type().isComplex())
        || clause.columns().mayName(name, symbol -> symbol.type().isComplex());
  }

  private List<Field> star(Expr.Star star) {
    List<String> qualifier = names(star.qualifier());
    List<Field> fields = clause.columns().star(qualifier);
    if (!fields.isEmpty()) {
      return fields;
    }
    if (qualifier.isEmpty()) {
      throw Errors.invalid(star, "* needs a FROM clause");
    }
    throw new SkepException(
        ErrorCode.INVALID_TABLE_ALIAS,
        star.position(),
        "Invalid table alias '%s'%s"
            .formatted(
                String.join(".", qualifier),
                Suggestions.didYouMean(qualifier.getLast(), clause.columns().tables())));
  }

  private Optional<List<Field>> matching(List<Identifier> qualifier, Identifier name) {
    if (!name.quoted()
        || !env.setting(AnalyzerSettings.QUOTED_IDENTIFIERS).equals("none")
        || name.text().chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '_')) {
      return Optional.empty();
    }
    Pattern pattern;
    try {
      pattern = Pattern.compile(name.text(), Pattern.CASE_INSENSITIVE);
    } catch (PatternSyntaxException e) {
      throw Errors.invalid(name, "Invalid column pattern '" + name + "': " + e.getDescription());
    }
    List<Field> fields =
        clause.columns().star(names(qualifier)).stream()
            .filter(field -> pattern.matcher(field.name()).matches())
            .toList();
    if (fields.isEmpty()) {
      throw new SkepException(
          ErrorCode.COLUMN_NOT_FOUND,
          name.position(),
          "No column matches '" + name + "': " + possible(names(qualifier)));
    }
    Identifier first = qualifier.isEmpty() ? name : qualifier.getFirst();
    return Optional.of(spellOut(first, new Span(first.span().start(), name.span().end()), fields));
  }

  private List<Field> spellOut(Node where, Span span, List<Field> fields) {
    fields.forEach(field -> use(field, where));
    // A star stays if it is the only way to reach one of its columns.
    if (env.edits().isRecording() && fields.stream().allMatch(clause.columns()::isUnambiguous)) {
      env.edits()
          .replace(
              span, () -> fields.stream().map(Field::reference).collect(Collectors.joining(", ")));
    }
    return fields;
  }

  private Symbol use(Field field, Node where) {
    if (clause.aggregation() != null) {
      clause.aggregation().noteReference(field.symbol(), where);
    }
    return field.symbol();
  }

  private @Nullable NameResolver outer() {
    return env.outer() == null ? null : env.outer().names();
  }

  private List<String> columnNames(List<String> qualifier) {
    return clause.columns().star(qualifier).stream().map(Field::name).toList();
  }

  private String possible(List<String> qualifier) {
    List<String> names = columnNames(qualifier);
    return names.stream()
        .limit(MAX_LISTED_NAMES)
        .collect(
            Collectors.joining(
                ", ",
                "(possible column names are: ",
                names.size() > MAX_LISTED_NAMES ? ", ...)" : ")"));
  }

  /** The one or two names before a dot that could be a table's; otherwise none. */
  private static List<Identifier> path(Expr base) {
    return switch (base) {
      case Expr.Name(Identifier table) -> List.of(table);
      case Expr.Field(_, Expr.Name(Identifier database), Identifier table) ->
          List.of(database, table);
      default -> List.of();
    };
  }

  private static List<String> names(List<Identifier> identifiers) {
    return identifiers.stream().map(Identifier::name).toList();
  }
}
