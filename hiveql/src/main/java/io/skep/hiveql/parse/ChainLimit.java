package io.skep.hiveql.parse;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import org.antlr.v4.runtime.ParserRuleContext;

/**
 * Bounds the height of a syntax tree. A chain such as {@code a + b + c} is flat in the text, but
 * each link is a level for whatever walks the tree.
 */
final class ChainLimit {
  private int links;

  void enter(int count, ParserRuleContext chain) {
    links += count;
    if (links > SqlParser.MAX_CHAIN) {
      throw new SkepException(
          ErrorCode.LIMIT_EXCEEDED,
          Terminals.position(chain),
          "More than " + SqlParser.MAX_CHAIN + " operators or joins apply one upon another");
    }
  }

  void leave(int count) {
    links -= count;
  }
}
