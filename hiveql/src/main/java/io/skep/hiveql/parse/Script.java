package io.skep.hiveql.parse;

import io.skep.hiveql.grammar.HiveQlLexer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * A script cut into statements, by the lexer that the server parses with. It never fails: what is
 * wrong in a statement is for the parser to say.
 *
 * @param statements those that have their end: a semicolon, or for a {@code !} command, a line
 *     break
 * @param unfinished the last statement, if it has no end
 * @param open whether the text ends within a string, a quoted name or a comment
 */
public record Script(List<Piece> statements, @Nullable Piece unfinished, boolean open) {
  /**
   * One statement, without its semicolon and the comments before it.
   *
   * @param line where it starts, counting from 1
   */
  public record Piece(String text, int line) {}

  public static Script split(String text) {
    List<Piece> statements = new ArrayList<>();
    HiveQlLexer lexer = Tokenizer.lexer(text);
    for (Token first = Tokenizer.next(lexer);
        first.getType() != Token.EOF;
        first = Tokenizer.next(lexer)) {
      if (first.getType() == HiveQlLexer.SEMICOLON) {
        continue;
      }
      int start = first.getStartIndex();
      int end;
      boolean open = false;
      if (first.getType() == HiveQlLexer.BANG || TextCommands.startsAt(text, start)) {
        end =
            first.getType() == HiveQlLexer.BANG
                ? text.indexOf('\n', start)
                : TextCommands.end(text, start);
        while (lexer.getCharIndex() < end) {
          lexer.getInterpreter().consume(lexer.getInputStream());
        }
      } else {
        Token token = first;
        while (token.getType() != HiveQlLexer.SEMICOLON && token.getType() != Token.EOF) {
          open = token.getType() == HiveQlLexer.UNCLOSED;
          token = Tokenizer.next(lexer);
        }
        end = token.getType() == Token.EOF ? -1 : token.getStartIndex();
      }
      if (end < 0) {
        return new Script(
            List.copyOf(statements),
            new Piece(text.substring(start).strip(), first.getLine()),
            open);
      }
      statements.add(new Piece(text.substring(start, end).strip(), first.getLine()));
    }
    return new Script(List.copyOf(statements), null, false);
  }

  /** Every statement, for a text to which no more will be added. */
  public List<Piece> all() {
    return unfinished == null
        ? statements
        : Stream.concat(statements.stream(), Stream.of(unfinished)).toList();
  }
}
