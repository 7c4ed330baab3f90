package io.skep.hiveql.parse;

import io.skep.core.error.SourcePosition;
import io.skep.hiveql.grammar.HiveQlParser;
import io.skep.hiveql.grammar.HiveQlParser.CommentContext;
import io.skep.hiveql.grammar.HiveQlParser.LocationContext;
import io.skep.hiveql.grammar.HiveQlParser.NamesContext;
import io.skep.hiveql.grammar.HiveQlParser.PrincipalContext;
import io.skep.hiveql.grammar.HiveQlParser.PropertiesContext;
import io.skep.hiveql.grammar.HiveQlParser.PropertyContext;
import io.skep.hiveql.grammar.HiveQlParser.QualifiedNameContext;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Principal;
import io.skep.hiveql.syntax.QualifiedName;
import io.skep.hiveql.syntax.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds the leaves that every kind of statement has: names, strings, counts and properties. */
final class Terminals {
  private Terminals() {}

  static SourcePosition position(Token token) {
    return new SourcePosition(token.getLine(), token.getCharPositionInLine());
  }

  static SourcePosition position(ParserRuleContext context) {
    return position(context.getStart());
  }

  static Span span(ParserRuleContext context) {
    return new Span(context.getStart().getStartIndex(), context.getStop().getStopIndex() + 1);
  }

  /** Builds a part that may be absent. */
  static <C, T> @Nullable T optional(@Nullable C context, Function<C, T> builder) {
    return context == null ? null : builder.apply(context);
  }

  /**
   * Builds each part. A loop, since a stream's frames would multiply the stack that nesting takes.
   */
  static <C, T> List<T> each(List<C> contexts, Function<C, T> builder) {
    List<T> built = new ArrayList<>(contexts.size());
    for (C context : contexts) {
      built.add(builder.apply(context));
    }
    return Collections.unmodifiableList(built);
  }

  /** The name that a rule of one token matched. */
  static Identifier identifier(ParserRuleContext context) {
    Token token = context.getStop();
    Span span = new Span(token.getStartIndex(), token.getStopIndex() + 1);
    String text = token.getText();
    if (token.getType() != HiveQlParser.QUOTED_NAME) {
      return new Identifier(position(token), span, text, false);
    }
    if (text.length() == 2) {
      throw SyntaxErrors.at(token, "a name cannot be empty");
    }
    return new Identifier(
        position(token), span, text.substring(1, text.length() - 1).replace("``", "`"), true);
  }

  static List<Identifier> names(@Nullable NamesContext context) {
    return context == null ? List.of() : each(context.identifier(), Terminals::identifier);
  }

  static QualifiedName qualifiedName(QualifiedNameContext context) {
    List<Identifier> parts = each(context.identifier(), Terminals::identifier);
    Identifier last = parts.getLast();
    if (parts.size() == 2) {
      return new QualifiedName(parts.getFirst(), last);
    }
    // Until version 4, Hive read `db.table` as two names, and wrote it so in SHOW CREATE TABLE.
    int dot = last.text().indexOf('.');
    if (dot > 0 && dot < last.text().length() - 1) {
      return new QualifiedName(
          new Identifier(last.position(), last.span(), last.text().substring(0, dot), true),
          new Identifier(last.position(), last.span(), last.text().substring(dot + 1), true));
    }
    return new QualifiedName(null, last);
  }

  /** The name of a built-in function that a special form stands for. */
  static QualifiedName functionName(ParserRuleContext written, String name) {
    return new QualifiedName(null, new Identifier(position(written), span(written), name, false));
  }

  static String string(TerminalNode node) {
    return string(node.getSymbol());
  }

  static String string(Token token) {
    return StringLiterals.decode(token.getText());
  }

  static @Nullable String optionalString(@Nullable Token token) {
    return token == null ? null : string(token);
  }

  static @Nullable String comment(@Nullable CommentContext context) {
    return context == null ? null : string(context.STRING());
  }

  static @Nullable String location(@Nullable LocationContext context) {
    return context == null ? null : string(context.STRING());
  }

  static long count(Token token) {
    try {
      return Long.parseLong(token.getText());
    } catch (NumberFormatException _) {
      throw SyntaxErrors.at(token, "the number is too large");
    }
  }

  static int smallCount(Token token) {
    long count = count(token);
    if (count > Integer.MAX_VALUE) {
      throw SyntaxErrors.at(token, "the number is too large");
    }
    return (int) count;
  }

  static Map<String, String> properties(@Nullable PropertiesContext context) {
    if (context == null) {
      return Map.of();
    }
    Map<String, String> properties = new LinkedHashMap<>();
    for (PropertyContext property : context.property()) {
      if (property.text == null) {
        throw SyntaxErrors.at(
            property.key, "the property " + property.key.getText() + " has no value");
      }
      properties.put(string(property.key), string(property.text));
    }
    return Collections.unmodifiableMap(properties);
  }

  static Principal principal(PrincipalContext context) {
    Principal.Kind kind =
        context.kind == null ? Principal.Kind.USER : Principal.Kind.valueOf(keyword(context.kind));
    return new Principal(
        kind,
        context.STRING() != null
            ? string(context.STRING())
            : identifier(context.identifier()).text());
  }

  /** A keyword in upper case. */
  static String keyword(Token token) {
    return token.getText().toUpperCase(Locale.ROOT);
  }
}
